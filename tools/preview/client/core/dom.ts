import DOMPurify from "dompurify";

type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>;

/** Builds an element. Strings become text, and a function under `onclick` becomes a listener. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

export function icon(classes: string): HTMLElement {
  return h("i", { class: classes.includes(" ") ? classes : `fa-solid ${classes}`, inert: true });
}

export function button(label: string, symbol: string, onclick: (event: Event) => unknown): HTMLButtonElement {
  return h("button", { type: "button", onclick }, icon(symbol), h("span", {}, label));
}

export function iconButton(label: string, symbol: string, attributes: Attributes): HTMLButtonElement {
  return h(
    "button",
    { type: "button", class: "icon", "aria-label": label, "data-tooltip-text": label, ...attributes },
    icon(symbol),
  );
}

export function select(attributes: Attributes, choices: Record<string, string>, chosen?: unknown): HTMLSelectElement {
  return h(
    "select",
    attributes,
    ...Object.entries(choices).map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/** A list's entry, which opens something. */
export function entryLink(name: string, open: () => unknown): HTMLElement {
  const onclick = (event: Event): void => {
    event.preventDefault();
    open();
  };
  return h("a", { class: "entry-name", href: "#", draggable: "false", onclick }, name);
}

export function formGroup(label: string, control: HTMLElement, hint?: string): HTMLElement {
  control.setAttribute("aria-label", label);
  return h(
    "div",
    { class: "form-group" },
    h("label", {}, label),
    h("div", { class: "form-fields" }, control),
    hint && h("p", { class: "hint" }, hint),
  );
}

export function parseHTML(html: string): DocumentFragment {
  return Object.assign(h("template"), { innerHTML: html }).content;
}

export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, { ADD_TAGS: ["prose-mirror"], SANITIZE_DOM: false });
}

/** An element in a detached window is no instance of this window's `Element`. */
function isElement(target: EventTarget | null): target is Element {
  return target !== null && "closest" in target;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  const { target } = event;
  return isElement(target) ? target.closest<HTMLElement>(selector) : null;
}
