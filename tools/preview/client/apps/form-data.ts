import type { Data } from "../../shared/data";

type Control = HTMLInputElement;

function valueOf(control: Control): unknown {
  const { type, value, checked, dataset } = control;
  if (type === "checkbox" && (!control.hasAttribute("value") || dataset.dtype === "Boolean")) return checked;
  if (type === "checkbox" && !checked) return null;
  if (type === "select-multiple")
    return Array.from(control.querySelectorAll<HTMLOptionElement>(":checked"), (option) => option.value);
  const dtype = dataset.dtype ?? (type === "number" || type === "range" ? "Number" : "String");
  if (dtype === "Number") return value === "" ? null : Number(value);
  if (dtype === "JSON") return JSON.parse(value);
  return dtype === "Boolean" ? value === "true" : value;
}

/** A form's values, typed. Disabled controls are left out, and a repeated name gives a list. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super();
    const controls = ([...form.elements] as Control[]).filter(
      (each) => each.name && !each.matches("button, fieldset, :disabled"),
    );
    for (const name of new Set(controls.map((control) => control.name))) {
      const group = controls.filter((control) => control.name === name);
      const values = group.filter(({ type, checked }) => type !== "radio" || checked).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]"))
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    for (const [name, value] of Object.entries(this.object)) this.set(name, String(value));
  }
}
