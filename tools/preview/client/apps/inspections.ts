/** Faults that Foundry draws without a word, and that the preview complains of. */
import { complain } from "../core/strict";
import { getProperty, hasProperty } from "../core/utils";
import type { Actor } from "../documents/actor";

export function inspectEditor(editor: HTMLElement): void {
  if (editor.checkVisibility() && editor.offsetHeight === 0) complain("A <prose-mirror> has no height.");
}

/** Saving such an input would write the effect into the stored value, to be applied again. */
export function inspectInputs(sheet: HTMLElement, actor: Actor): void {
  for (const { name, defaultValue } of sheet.querySelectorAll<HTMLInputElement>("input[name]:enabled")) {
    const [changed, stored] = [actor.overrides, actor._source].map((data) => String(getProperty(data, name)));
    if (hasProperty(actor.overrides, name) && defaultValue === changed && changed !== stored) {
      complain(`The input ${name} holds a value that an effect has changed.`);
    }
  }
}

export function inspectHiddenCard(card: HTMLElement): void {
  if (/\d/.test(card.querySelector(".message-content")?.textContent ?? "")) {
    complain("A card shows numbers to a user who may not see its content.");
  }
}
