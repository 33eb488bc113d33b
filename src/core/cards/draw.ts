import type { Holder } from "../changes/changes";
import { ledgerAt } from "../changes/ledger";
import { hooks } from "../hooks";
import { politely } from "../refusal";
import { explainOnFocus, renderTemplate } from "../sheets/templates";
import { currentTargets } from "../targets";
import { isCard, loadActionOf, type Card } from "./card";
import { requestChoice, requestTargets } from "./verbs";
import { answerKey, offersOn } from "./offers";
import { cardView, stillPlayable } from "./view";

/** The published declarations leave this member out. */
interface ChatLog {
  updateMessage(message: Card): Promise<void>;
}

/** How many of the newest drawn cards follow changes to sheets. It keeps an action's cost flat however long the log. */
const FOLLOWED = 30;

/** What each followed card last showed, so that only one that would look different is redrawn. */
const shown = new Map<Card, string>();

/** A card that its author has mangled shows as that, and leaves the rest of the log alone. */
function safeView(card: Card): object {
  try {
    return cardView(card);
  } catch (error) {
    console.warn(error);
    return { unreadable: true };
  }
}

export async function drawCard(card: Card, element: HTMLElement): Promise<void> {
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!content) return;
  const view = safeView(await loadActionOf(card));
  follow(card, view);
  content.innerHTML = await renderTemplate("core/card", view);
  explainOnFocus(content);
  content.addEventListener("click", (event) => {
    const button = (event.target as HTMLElement).closest<HTMLElement>("[data-verb]");
    if (button) void politely(() => press(card, button.dataset, event));
  });
}

async function press(card: Card, { verb, row, value = "" }: DOMStringMap, event: MouseEvent): Promise<unknown> {
  switch (verb) {
    case "apply":
      return card.apply(row);
    case "undo":
      return card.undo(row);
    case "choose":
      return requestChoice({ card: card.id, row: row ?? "", value });
    case "target": {
      const aimed = currentTargets().filter(({ uuid }) => !card.system.targets.includes(uuid));
      const chosen = aimed.length ? aimed : await (await import("./target-picker")).pickTarget(card);
      return chosen.length && requestTargets({ card: card.id, targets: chosen.map(({ uuid }) => uuid) });
    }
    default: {
      const played = stillPlayable(card);
      const offer = played && offersOn(card, played).find(({ id }) => id === value);
      return offer?.run({ answers: offer.once ? answerKey(card, offer) : null, event });
    }
  }
}

function follow(card: Card, view: object): void {
  shown.set(card, JSON.stringify(view));
  if (shown.size <= FOLLOWED) return;
  shown.delete([...shown.keys()].reduce((oldest, each) => (each.timestamp < oldest.timestamp ? each : oldest)));
}

/** Redraws a card if it would now look different. */
function refreshCard(card: Card): void {
  if (!card.isContentVisible) return;
  if (!game.messages.has(card.id)) shown.delete(card);
  else if (shown.get(card) !== JSON.stringify(safeView(card))) void (ui.chat as unknown as ChatLog).updateMessage(card);
}

/** A card's state lives in receipts on other documents, so Foundry does not know when to redraw it. */
export function followDocuments(): void {
  const refresh = foundry.utils.debounce(() => {
    for (const card of [...shown.keys()]) refreshCard(card);
  }, 10);
  for (const name of ["Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "Setting"]) {
    for (const event of ["create", "update", "delete"]) hooks.on(event + name, refresh);
  }
  for (const name of ["deleteToken", "userConnected"]) hooks.on(name, refresh);
  // The newest receipt names the card that has just changed, which may be too old to be followed.
  for (const name of ["Actor", "Item", "Combat"]) hooks.on(`update${name}`, refreshLastFiled);
}

function refreshLastFiled(holder: Holder): void {
  const [id = ""] = ledgerAt(holder.uuid)?.receipts.kept.at(-1)?.key.split("-") ?? [];
  const card = game.messages.get(id);
  if (isCard(card) && !shown.has(card)) void loadActionOf(card).then(refreshCard);
}
