import { fieldOf, isEditing } from "./dom";
import { twinOf } from "./twin";

/** An open editor's `value` is what was last saved, not what is being written. */
interface Editor extends HTMLElement {
  _getValue(): string;
}

/** Fields that have been typed in since their last `change` event. */
const unsent = new WeakSet<Element>();

function sendChange(field: Element): void {
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

/** A browser sends no `change` for text that a script has put back, so a window does it. */
export function followTyping(root: HTMLElement): void {
  const finish = (field: HTMLInputElement): void => {
    // "-3" typed over "-3" takes three more.
    const isNews = field.value !== field.defaultValue || "adjustable" in field.dataset;
    if (unsent.has(field) && isNews) sendChange(field);
  };
  root.addEventListener("input", (event) => fieldOf(event).matches("input, textarea") && unsent.add(fieldOf(event)));
  root.addEventListener("change", (event) => unsent.delete(fieldOf(event)));
  root.addEventListener("focusout", (event) => finish(fieldOf(event)));
  root.addEventListener("keyup", (event) => {
    if (event.key === "Enter" && fieldOf(event).localName === "input") finish(fieldOf(event));
  });
}

export function openEditors(root: HTMLElement): Editor[] {
  return [...root.querySelectorAll<Editor>("prose-mirror")].filter(isEditing);
}

/** Copies what is typed in a part to its replacement, before that joins the page. */
export function carryDrafts(part: HTMLElement): void {
  for (const field of part.querySelectorAll<HTMLInputElement>("input, textarea")) {
    const fresh = field.value !== field.defaultValue && twinOf(field);
    // Finished text gives way to a new stored value.
    if (!fresh || !(unsent.has(field) || fresh.defaultValue === field.defaultValue)) continue;
    fresh.value = field.value;
    if (unsent.has(field)) unsent.add(fresh);
  }
  for (const editor of openEditors(part)) reopen(editor);
}

function reopen(editor: Editor): void {
  const [fresh, draft] = [twinOf(editor), editor._getValue()];
  if (!fresh) return;
  fresh.setAttribute("value", draft);
  fresh.toggleAttribute("open", true);
  // The fresh editor takes the draft for saved text, and would report no change.
  fresh.addEventListener("save", () => fresh._getValue() === draft && sendChange(fresh), { once: true });

  const text = editor.querySelector<HTMLElement>("[contenteditable]:focus");
  const selection = editor.ownerDocument.getSelection();
  if (!text || !selection) return;
  const { anchorNode, anchorOffset, focusNode, focusOffset } = selection;
  const [from, to] = [pathTo(anchorNode, text), pathTo(focusNode, text)];
  const resume = (): void => {
    const next = fresh.querySelector<HTMLElement>("[contenteditable]");
    if (!next) return;
    next.focus({ preventScroll: true });
    selection.setBaseAndExtent(...pointAt(next, from, anchorOffset), ...pointAt(next, to, focusOffset));
  };
  fresh.addEventListener("open", resume, { once: true });
}

function pathTo(node: Node | null, root: Node): number[] {
  if (!node?.parentNode || node === root) return [];
  return [...pathTo(node.parentNode, root), [...node.parentNode.childNodes].findIndex((each) => each === node)];
}

function pointAt(root: Node, path: number[], offset: number): [Node, number] {
  const node = path.reduce<Node>((parent, index) => parent.childNodes[index] ?? parent.lastChild ?? parent, root);
  return [node, Math.min(offset, node.nodeValue?.length ?? node.childNodes.length)];
}
