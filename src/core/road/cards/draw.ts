import { warnIfRefused } from "../../foundry/refusal";
import { elementOf, explainOnFocus } from "../../windows/dom";
import { drawTemplate } from "../../windows/templates";
import { currentTargets } from "../targets";
import { answerKey } from "./answers";
import { isCard, type Card } from "./card";
import { keepFocus } from "./focus";
import { follow } from "./follow";
import { offersOn } from "./offers";
import { ifStillUsable } from "./rolled";
import { pickTarget } from "./target-picker";
import { requestChoice, requestTargets } from "./requests";
import { cardView, maySeeFaces, maySeeRoll } from "./view";

/** Puts the card in place of its plain line, and leaves whatever else a module has added to the message. */
export function drawCard(card: unknown, element: HTMLElement): void {
  const content = element.querySelector<HTMLElement>(".message-content");
  // For anyone who may not read it, Foundry's own placeholder stays.
  if (!content || !isCard(card) || !card.isContentVisible) return;
  const view = cardView(card);
  follow(card, view);
  for (const plain of [...content.children]) if (plain.matches(".dt-summary, .dice-roll")) plain.remove();
  content.insertAdjacentHTML("afterbegin", drawTemplate("core/card", view));
  explainOnFocus(content);
  keepFocus(element);
  content.addEventListener("click", (event) => {
    const button = elementOf(event).closest<HTMLElement>("[data-verb]");
    if (button) void warnIfRefused(() => press(card, button.dataset, event));
  });
}

/** Dice So Nice shows no more faces than the card does. */
export function veilDice(messageId: string | null, context: { blind: boolean }): void {
  const card = game.messages.get(messageId ?? "");
  if (isCard(card) && !(maySeeFaces(card) && card.rolls.every(maySeeRoll))) context.blind = true;
}

async function press(card: Card, { verb, row, value = "" }: DOMStringMap, event: MouseEvent): Promise<unknown> {
  switch (verb) {
    case "apply":
      return card.apply(row);
    case "undo":
      return card.undo(row);
    case "undoWithLater":
      return card.undo(row, { withLater: true });
    case "choose":
      return requestChoice({ card: card.id, row: row ?? "", value });
    case "target": {
      const aimed = currentTargets().filter(({ uuid }) => !card.system.targets.includes(uuid));
      const chosen = aimed.length ? aimed : await pickTarget(card);
      return chosen.length && requestTargets({ card: card.id, targets: chosen.map(({ uuid }) => uuid) });
    }
    default: {
      const call = ifStillUsable(card);
      const offer = call && offersOn(card, call).find(({ id }) => id === value);
      return offer?.run({ answers: offer.once ? answerKey(card, offer) : null, event });
    }
  }
}
