import { documentAt, updateDocument } from "../foundry/access";
import { limitsOf } from "../foundry/limits";
import { warn } from "../foundry/refusal";
import { phrase } from "../foundry/text";
import { plainMinus, readNumber } from "../rules/numbers";
import { dataAround, labelOf } from "./dom";
import { openEditors } from "./drafts";
import { onPage } from "./twin";

type Editable = Actor.Implementation | Item.Implementation;

const saving = new Set<Promise<unknown>>();

/** Resolves once every field that this user has finished typing is saved, or has failed to be. */
export async function fieldsSaved(): Promise<void> {
  await Promise.allSettled(saving);
}

/** Makes `fieldsSaved` wait for a save. */
export function noteSave(save: Promise<unknown>): void {
  saving.add(save);
  void save.finally(() => saving.delete(save));
}

/** The same handler, held back while a field is being saved. */
export function afterFields<This, Given extends unknown[]>(handler: (this: This, ...given: Given) => unknown) {
  return function (this: This, ...given: Given): unknown {
    return saving.size ? fieldsSaved().then(() => handler.apply(this, given)) : handler.apply(this, given);
  };
}

/**
 * Undefined for what cannot be stored. A blank is null only in a field marked `data-nullable`.
 * In one marked `data-adjustable`, "+3" and "-3" change the stored number, and "=-3" sets it.
 */
function numberIn(field: HTMLInputElement, typed: string, owner: Editable, path: string): unknown {
  const { dataset } = field;
  const text = plainMinus(typed).trim();
  if (!text) return "nullable" in dataset ? null : undefined;
  const whole = dataset.number === "whole";
  const read = readNumber(text.replace(/^=/, ""), { whole });
  if (Number.isNaN(read)) {
    warn(phrase("DT.Argument.Wrong", { name: labelOf(field), expected: phrase("DT.Argument.Number") }));
    return undefined;
  }
  const number = whole ? Math.round(read) : read;
  return "adjustable" in dataset && /^[+-]/.test(text) ? adjusted(field, owner, path, number) : number;
}

/** A gain stops at the maximum beside the value. A loss of more than there is, is refused. */
function adjusted(field: HTMLInputElement, owner: Editable, path: string, by: number): number | undefined {
  const { getProperty } = foundry.utils;
  const now = Number(getProperty(owner._source, path));
  const full = path.endsWith(".value") ? Number(getProperty(owner, path.replace(/value$/, "max"))) : Infinity;
  const { min = -Infinity, max = Infinity } = limitsOf(owner, path.replace("system.", ""));
  if (now + by >= min) return Math.min(now + by, Math.max(full, now));
  warn(phrase("DT.Argument.Wrong", { name: labelOf(field), expected: phrase("DT.Argument.Whole", { min, max }) }));
  return undefined;
}

function valueOf(field: HTMLInputElement, path: string): unknown {
  if (path === "name") return field.value.trim() || undefined;
  // A module's field is read as Foundry would read it on any sheet.
  const form = field.matches(".dt-own, .dt-editor *") ? null : field.closest("form");
  if (form) return new foundry.applications.ux.FormDataExtended(form).object[path];
  return field.type === "checkbox" ? field.checked : field.value;
}

/**
 * Saves the one field that changed, so that a stale or bad neighbour can neither overwrite nor block anything.
 * `name` is a path on the document; `data-item-field` is a path on the owned item whose row the field is in.
 */
export async function saveField(document: Editable, field: HTMLInputElement): Promise<void> {
  const { itemField, number, adjustable } = field.dataset;
  const path = itemField ?? field.getAttribute("name");
  const owner = itemField && document instanceof Actor ? itemOfRow(document, field) : document;
  if (!path || !owner) return;

  const typed = field.value;
  const stored = (): unknown => foundry.utils.getProperty(owner._source, path);
  // "-3" typed twice in haste takes 6.
  if (adjustable !== undefined) await fieldsSaved();
  const value = number ? numberIn(field, typed, owner, path) : valueOf(field, path);
  if (typeof value === "number" && number && field.value === typed) field.value = String(value);
  const sent = field.value;
  if (value !== undefined) await updateDocument(owner, { [path]: value });

  // The schema may have clamped the value to what it already was, and then nothing redraws.
  const shown = onPage(field);
  if (!shown?.matches('input.dt-own[type="text"]') || shown.value !== sent) return;
  const text = [stored()].join("");
  if (text !== sent) shown.value = text;
}

export function itemOfRow(actor: Actor.Implementation, element: HTMLElement): Item.Implementation | undefined {
  return actor.items.get(dataAround(element, "item-id"));
}

/** Closing a sheet keeps what was being written. */
export async function saveOpenEditors(document: Editable, root: HTMLElement): Promise<void> {
  // A deleted document's sheet closes too.
  const exists = document.pack ?? documentAt(document.uuid);
  const drafts = openEditors(root).map((editor) => [editor.getAttribute("name") ?? "", editor._getValue()] as const);
  if (exists && drafts.length) await updateDocument(document, Object.fromEntries(drafts));
}
