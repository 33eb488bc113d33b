import { politely } from "../refusal";
import { explainOnFocus, renderTemplate } from "../sheets/templates";
import { currentTargets } from "../targets";
import { loadActionOf, type Card } from "./card";
import { follow } from "./follow";
import { answerKey, offersOn } from "./offers";
import { requestChoice, requestTargets } from "./verbs";
import { cardView, stillPlayable } from "./view";

export async function drawCard(card: Card, element: HTMLElement): Promise<void> {
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!content) return;
  const view = cardView(await loadActionOf(card));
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
