/** All that these tests know of the markup of a card, the list of targets and the tracker. */
import type { Client } from "./client";
import type { Table } from "./table";

const STATES = ["waiting", "applied", "undone", "cancelled", "settled", "gone"];

export interface Button {
  /** `apply`, `undo`, `choose`, `target` or `offer`. */
  verb: string;
  row?: string;
  label: string;
  element: any;
}

export interface Shown {
  title: string;
  text: string;
  /** A row that changes nothing has the state `report`. */
  rows: { id: string; text: string; state: string }[];
  /** The states of the rows that change something. */
  states: string[];
  buttons: Button[];
}

const words = (element) => element.textContent.replace(/\s+/g, " ").trim();

function read(entry): Shown {
  const card = entry.querySelector(".dt-card");
  if (!card) return { title: "", text: words(entry), rows: [], states: [], buttons: [] };
  const rows = [...card.querySelectorAll("li[data-row]")].map((row) => ({
    id: row.dataset.row,
    text: words(row.querySelector(".dt-row-text")),
    state: STATES.find((state) => row.classList.contains(state)) ?? "report",
  }));
  const buttons = [...card.querySelectorAll("button[data-verb]:not([disabled])")].map((element) => ({
    verb: element.dataset.verb,
    row: element.dataset.row,
    label: element.getAttribute("aria-label") ?? words(element),
    element,
  }));
  const states = rows.map(({ state }) => state).filter((state) => state !== "report");
  return { title: words(card.querySelector(".dt-card-head") ?? card), text: words(card), rows, states, buttons };
}

/** Draws a card afresh, for the user whose client it came from. */
export async function look(card): Promise<Shown> {
  return read(await card.renderHTML());
}

/** A card as it stands in the chat log of a table that is `drawn`. */
export function lookInLog({ document }: Client, { id }): Shown {
  return read(document.querySelector(`#chat [data-message-id="${id}"]`));
}

export async function click(table: Table, { element }: Pick<Button, "element">): Promise<void> {
  element.click();
  await table.idle();
}

/** Presses the button that has these words on it. */
export async function press(table: Table, card, label: string | RegExp): Promise<void> {
  const { buttons, text } = await look(card);
  const button = buttons.find((each) => each.label.match(label));
  if (!button) throw new Error(`There is no button ${label} on: ${text}`);
  await click(table, button);
}

/** Presses Choose a target, and picks an actor from the list. Tells whether the card and the list allowed it. */
export async function aim(table: Table, card, name: string, client = table.gm): Promise<boolean> {
  const button = (await look(card)).buttons.find(({ verb }) => verb === "target");
  if (!button) return false;
  await click(table, button);
  const entries = [...client.document.querySelectorAll(".dt-picker [data-action=pick]")];
  const element = entries.find((entry) => words(entry.querySelector("strong")) === name);
  if (element) await click(table, { element });
  await closeWindows(client);
  return Boolean(element);
}

export async function closeWindows({ foundry }: Client): Promise<void> {
  for (const window of [...foundry.applications.instances.values()]) if (window.hasFrame) await window.close();
}

/** Presses the tracker's morale button. Tells whether there was one. */
export async function checkMorale(table: Table): Promise<boolean> {
  const tracker = table.gm.ui.combat;
  await Object.getPrototypeOf(tracker).render.call(tracker);
  const element = tracker.element.querySelector("[data-button=morale]");
  if (element) await click(table, { element });
  return Boolean(element);
}

/** Does what a button in a row of a window does. Drawing the window would take most of a test's time. */
export function pressOn({ document }: Client, window, action: string, row: Record<string, string>): unknown {
  const button = document.createElement("button");
  Object.assign(button.dataset, row);
  return window.options.actions[action].call(window, {}, button);
}
