import { warn } from "../foundry/refusal";
import { phrase, say, type Phrase } from "../foundry/text";
import { elementOf } from "../windows/dom";
import { itemOfRow } from "../windows/save-field";
import { whyNot } from "./states";

/** A button that would be refused is `aria-disabled`. Unlike a disabled one, it can still take the focus and say why. */

export function barredHint(reason: Phrase): string {
  // Having none left is a fact, not a ruling.
  return say(game.user.isGM && reason.key !== "DT.Barred.usedUp" ? phrase("DT.Barred.Overrule", { reason }) : reason);
}

/** Whether this is a GM's Shift-click on a barred button. */
export function overrules(event: MouseEvent | KeyboardEvent): boolean {
  return event.shiftKey && game.user.isGM && elementOf(event).closest("[aria-disabled=true]") !== null;
}

/** Bars each button whose `data-starts` names an action that this actor may not take. */
export function barButtons(root: HTMLElement, actor: Actor.Implementation): void {
  for (const button of root.querySelectorAll<HTMLElement>("[data-starts]")) {
    const reason = whyNot(button.dataset.starts ?? "", actor, itemOfRow(actor, button));
    if (!reason) continue;
    button.setAttribute("aria-disabled", "true");
    button.setAttribute("aria-description", barredHint(reason));
    button.dataset.tooltipText = barredHint(reason);
    // The refusal comes before any dialog that the button would open.
    button.onclick = (event): void => {
      if (overrules(event)) return;
      event.stopPropagation();
      warn(reason);
    };
  }
}
