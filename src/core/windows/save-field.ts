import { documentAt, updateDocument } from "../foundry/access";
import { dataAround, isEditing } from "./dom";

type Editable = Actor.Implementation | Item.Implementation;

/** Undefined for what cannot be stored. A blank number is null only in a field marked `data-nullable`. */
function valueOf(field: HTMLInputElement): unknown {
  if (field.type === "checkbox") return field.checked;
  if (field.type !== "number" && field.dataset.dtype !== "Number") {
    return field.name === "name" ? field.value.trim() || undefined : field.value;
  }
  if (field.value === "") return "nullable" in field.dataset && !field.validity.badInput ? null : undefined;
  const number = Math.round(Number(field.value));
  return Number.isFinite(number) ? number : undefined;
}

/**
 * Saves the one field that changed, so that a stale or bad neighbour can neither overwrite nor block anything.
 * `name` is a path on the document; `data-item-field` is a path on the owned item whose row the field is in.
 */
export async function saveField(document: Editable, field: HTMLInputElement): Promise<void> {
  const { itemField } = field.dataset;
  const path = itemField ?? field.getAttribute("name");
  const owner = itemField && document instanceof Actor ? itemOfRow(document, field) : document;
  if (!path || !owner) return;

  const typed = field.value;
  const value = valueOf(field);
  if (value !== undefined) await updateDocument(owner, { [path]: value });
  // The schema may have clamped the value to what it already was, and then nothing redraws.
  if (field.localName === "input" && field.type !== "checkbox" && field.type !== "radio" && field.value === typed) {
    const stored = foundry.utils.getProperty(owner._source, path);
    const shown = typeof stored === "string" || typeof stored === "number" ? String(stored) : "";
    if (shown !== typed) field.value = shown;
  }
}

export function itemOfRow(actor: Actor.Implementation, element: HTMLElement): Item.Implementation | undefined {
  return actor.items.get(dataAround(element, "item-id"));
}

/** An open editor's `value` is what was last saved, not what is being written. */
interface Editor extends HTMLElement {
  _getValue(): string;
}

/** Closing a sheet keeps what was being written. */
export async function saveOpenEditors(document: Editable, root: HTMLElement): Promise<void> {
  // A deleted document's sheet closes too.
  const exists = document.pack ?? documentAt(document.uuid);
  const open = [...root.querySelectorAll<Editor>("prose-mirror")].filter(isEditing);
  const drafts = open.map((editor) => [editor.getAttribute("name") ?? "", editor._getValue()] as const);
  if (exists && drafts.length) await updateDocument(document, Object.fromEntries(drafts));
}
