import type { Data } from "../../shared/data";
import { ui } from "../core/state";
import { complain, refuse } from "../core/strict";
import type { ApplicationV2 } from "./application";

type Control = Pick<HTMLInputElement, "name" | "type" | "value" | "checked"> & HTMLElement;

function isControl(element: Element): element is Control {
  return element.hasAttribute("name") && !element.matches("button, fieldset, :disabled");
}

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
export function formValues(form: HTMLFormElement): Data {
  const groups = Map.groupBy([...form.elements].filter(isControl), ({ name }) => name);
  const entries = [...groups].map(([name, group]) => {
    const values = group.filter(({ type, checked }) => type !== "radio" || checked).map(valueOf);
    return [name, values.length > 1 ? values : (values[0] ?? null)] as const;
  });
  const images = [...form.querySelectorAll<HTMLElement>("img[data-edit]")].map(
    (image) => [image.dataset.edit ?? "", image.getAttribute("src")] as const,
  );
  return Object.fromEntries([...entries, ...images]);
}

export class FormDataExtended extends FormData {
  readonly object: Data;

  constructor(form: HTMLFormElement) {
    super();
    this.object = formValues(form);
    for (const [name, value] of Object.entries(this.object)) this.set(name, String(value));
  }
}

export async function submitForm(app: ApplicationV2, event: Event): Promise<void> {
  event.preventDefault();
  const form = app.form ?? refuse(`${app.constructor.name} has no form to submit.`);
  const { handler, closeOnSubmit } = app.options.form;
  try {
    await handler?.call(app, event, form, new FormDataExtended(form));
  } catch (error) {
    complain(error);
    ui.notifications.error(String(error));
    return;
  }
  if (closeOnSubmit) await app.close({ submitted: true });
}
