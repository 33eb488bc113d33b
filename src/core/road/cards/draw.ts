import { warnIfRefused } from "../../foundry/refusal";
import { elementOf, explainOnFocus } from "../../windows/dom";
import { renderTemplate } from "../../windows/templates";
import { currentTargets } from "../targets";
import type { Card } from "./card";
import { keepFocus } from "./focus";
import { follow } from "./follow";
import { answerKey, offersOn } from "./offers";
import { stillPlayable } from "./played";
import { pickTarget } from "./target-picker";
import { requestChoice, requestTargets } from "./verbs";
import { cardView } from "./view";

export async function drawCard(card: Card, element: HTMLElement): Promise<void> {
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!content) return;
  const view = cardView(card);
  follow(card, view);
  content.innerHTML = await renderTemplate("core/card", view);
  explainOnFocus(content);
  keepFocus(element);
  content.addEventListener("click", (event) => {
    const button = elementOf(event).closest<HTMLElement>("[data-verb]");
    if (button) void warnIfRefused(() => press(card, button.dataset, event));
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
      const chosen = aimed.length ? aimed : await pickTarget(card);
      return chosen.length && requestTargets({ card: card.id, targets: chosen.map(({ uuid }) => uuid) });
    }
    default: {
      const played = stillPlayable(card);
      const offer = played && offersOn(card, played).find(({ id }) => id === value);
      return offer?.run({ answers: offer.once ? answerKey(card, offer) : null, event });
    }
  }
}
