import { expect, type Locator, type Page } from "@playwright/test";
import { queueDice } from "./screen";
import type { Table } from "./table";

const MOST_TABS = 400;

/** From now on, any use of the mouse is an error, which fails the test. */
export function unplugMouse(page: Page): Promise<void> {
  return page.evaluate(() => addEventListener("pointerdown", () => console.error("The mouse was used."), true));
}

/** Runs in the page. Names the key that leads towards a control, and throws if one of ours hides that it has the focus. */
function stepTowards(control: Element, justArrived: boolean): string | null {
  const focused = control.ownerDocument.activeElement!;
  if (focused.closest(".dogs-and-toads") && !focused.closest(".window-header")) {
    // An input that is drawn by its label wears its ring there.
    const drawn = getComputedStyle(focused).opacity === "0" ? focused.closest("label")! : focused;
    const { top, bottom } = drawn.getBoundingClientRect();
    const ringed = getComputedStyle(drawn).outlineStyle !== "none";
    const inView = bottom > 0 && top < innerHeight;
    if (!ringed || (justArrived && !inView)) throw new Error(`The focus cannot be seen on ${focused.outerHTML}`);
  }
  if (focused === control) return null;
  return focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
}

/** Reaches a control by real presses of Tab or Shift+Tab, and fails if they never land on it. */
export async function tabTo(control: Locator): Promise<void> {
  await expect(control).toBeVisible();
  // Finding the control afresh for every press would take most of the time.
  const handle = (await control.elementHandle())!;
  for (let presses = 0; presses < MOST_TABS; presses++) {
    const key = await handle.evaluate(stepTowards, presses > 0);
    if (!key) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`Tab never reaches ${control}.`);
}

/** `click`, by keyboard. A checkbox wants "Space". */
export async function hit(control: Locator, key = "Enter"): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

/** `fill`, by keyboard. */
export async function typeInto(field: Locator, text: string): Promise<void> {
  await hit(field, "ControlOrMeta+a");
  await field.page().keyboard.type(text);
}

/** `openTab`, by keyboard. */
export async function openTabByKeys(page: Page, tab: string): Promise<Locator> {
  const panel = page.locator(`#${tab}`);
  if (!(await panel.isVisible())) await hit(page.locator(`#sidebar-tabs [data-tab="${tab}"]`));
  return panel;
}

/** `press`, by keyboard. The focus must still be somewhere afterwards, even if the button or its window has gone. */
export async function pressByKeys(
  table: Table,
  within: Locator,
  name: string | RegExp,
  faces: number[] = [],
): Promise<void> {
  const page = within.page();
  await queueDice(page, faces);
  await hit(within.getByRole("button", { name }).first());
  await table.idle();
  await expect.soft(page.locator(":focus-visible"), `The focus is lost after ${name}.`).toBeVisible({ timeout: 2000 });
}

/** Says yes to one of Foundry's own questions. Where the focus goes next is Foundry's affair. */
export async function confirmByKeys(table: Table, page: Page): Promise<void> {
  await hit(page.locator(".dialog").getByRole("button", { name: "Yes" }));
  await table.idle();
}
