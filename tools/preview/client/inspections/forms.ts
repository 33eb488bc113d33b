import { formValues } from "../apps/form-data";
import { attempt, complain } from "../core/strict";
import { expandObject, flattenObject, getProperty } from "../core/utils";
import type { Actor } from "../documents/actor";
import type { Document } from "../documents/document";

export function inspectEditor(editor: HTMLElement): void {
  if (editor.checkVisibility() && editor.offsetHeight === 0) complain("A <prose-mirror> has no height.");
}

/** A sheet that opens with one invalid value would refuse every edit. */
export function inspectForm(form: HTMLFormElement, document: Document): void {
  attempt(() => document.validate({ changes: expandObject(formValues(form)) }));
}

/** Saving a value that an effect has changed would store it, for the effect to change again. */
export function inspectEffects(form: HTMLFormElement, actor: Actor): void {
  for (const [path, changed] of Object.entries(flattenObject(actor.overrides))) {
    if (!form.querySelector(`[name="${path}"]:not(:focus)`) || changed === getProperty(actor._source, path)) continue;
    if (String(formValues(form)[path]) === String(changed))
      complain(`The input ${path} holds a value that an effect has changed.`);
  }
}
