import { track } from "../core/activity";
import { h, iconButton } from "../core/dom";
import { inspectEditor } from "../inspections/forms";

/** `<prose-mirror>`, with a plain editable box for an editor. As in Foundry, leaving the page saves and closes it. */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  readonly #internals = this.attachInternals();
  #value: string | undefined;
  #enriched = "";
  #editor: HTMLElement | undefined;

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }
  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  get open(): boolean {
    return this.#editor !== undefined;
  }
  set open(open: boolean) {
    if (open && !this.open) this.#edit();
    else if (!open) this.#save();
  }
  /** What was last saved. An open editor neither shows its draft here nor takes a new value. */
  get value(): string {
    return this.#value ?? this.getAttribute("value") ?? "";
  }
  set value(value: string) {
    if (this.open) return;
    this.#value = value;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  _getValue(): string {
    return this.#editor?.innerHTML ?? this.value;
  }

  isDirty(): boolean {
    return this._getValue() !== this.value;
  }

  connectedCallback(): void {
    if (this.#value === undefined) [this.#value, this.#enriched] = [this.value, this.innerHTML];
    if (this.hasAttribute("toggled") && !this.hasAttribute("open")) this.#show();
    else this.#edit();
    void track(Promise.resolve(this).then(inspectEditor));
  }

  disconnectedCallback(): void {
    this.#save();
  }

  formDisabledCallback(disabled: boolean): void {
    for (const control of this.querySelectorAll("button")) control.disabled = disabled;
    if (this.#editor) this.#editor.contentEditable = String(!disabled);
  }

  #show(): void {
    this.#editor = undefined;
    const content = Object.assign(h("div", { class: "editor-content" }), { innerHTML: this.#enriched });
    const onclick = (): void => {
      this.#edit().focus();
    };
    this.#draw(
      false,
      content,
      iconButton("Edit", "fa-pen-to-square", { class: "icon toggle", disabled: this.disabled, onclick }),
    );
  }

  #edit(): HTMLElement {
    const attributes = {
      class: "editor-content ProseMirror",
      contenteditable: String(!this.disabled),
      role: "textbox",
      "aria-label": "Text",
    };
    const editor = Object.assign(h("div", attributes), { innerHTML: this._getValue() });
    this.#editor = editor;
    const save = iconButton("Save", "fa-floppy-disk", {
      "data-action": "save",
      disabled: this.disabled,
      onclick: () => {
        this.#save();
      },
    });
    this.#draw(
      true,
      h("menu", { class: "editor-menu" }, h("li", {}, save)),
      h("div", { class: "editor-container" }, editor),
    );
    this.dispatchEvent(new Event("open"));
    return editor;
  }

  #save(): void {
    if (!this.#editor) return;
    const isDirty = this.isDirty();
    this.#value = this._getValue();
    this.dispatchEvent(new Event("save", { bubbles: true }));
    if (this.hasAttribute("toggled")) this.#show();
    if (isDirty) this.dispatchEvent(new Event("change", { bubbles: true }));
    if (!this.open) this.dispatchEvent(new Event("close"));
  }

  #draw(isActive: boolean, ...children: HTMLElement[]): void {
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", isActive);
    this.classList.toggle("inactive", !isActive);
    this.toggleAttribute("open", isActive && this.hasAttribute("toggled"));
    this.replaceChildren(...children);
  }
}

customElements.define("prose-mirror", HTMLProseMirrorElement);
