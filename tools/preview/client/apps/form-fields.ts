import { asData, type Data } from "../../shared/data";
import { h, parseHTML } from "../core/dom";
import { i18n } from "../core/i18n";
import { refuse } from "../core/strict";
import { ArrayField } from "../data/containers";
import { DataField } from "../data/field";
import { BooleanField, HTMLField, NumberField, StringField } from "../data/scalars";

/** Joining gives "" for nothing at all. */
const textOf = (value: unknown): string => [value].join("");
const wordsOf = (value: unknown, { localize }: Data): string =>
  localize ? i18n.localize(textOf(value)) : textOf(value);

/** The `<option>` elements for a list or a record of choices. */
export function optionsFor(choices: object, config: Data): HTMLOptionElement[] {
  const { selected, blank, valueAttr = "value", labelAttr = "label" } = config;
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const entries = Object.entries(choices).map(([key, choice]: [string, unknown]): unknown[] =>
    typeof choice === "object" && choice
      ? [Reflect.get(choice, String(valueAttr)) ?? key, Reflect.get(choice, String(labelAttr))]
      : [key, choice],
  );
  if (typeof blank === "string") entries.unshift(["", blank]);
  return entries.map(([value, label]) =>
    h("option", { value: String(value), selected: chosen.includes(String(value)) }, wordsOf(label, config)),
  );
}

function controlFor(field: DataField, config: Data): HTMLElement {
  const { value = field.getInitialValue({}) } = config;
  const multiple = field instanceof ArrayField;
  const chooser = multiple ? field.element : field;
  const choices = config.options ?? config.choices ?? (chooser.choices ? chooser.choiceLabels() : undefined);
  if (choices) {
    const mayBeBlank =
      !multiple && (field.nullable || !field.required || (field instanceof StringField && field.blank));
    const options = optionsFor(choices, { blank: mayBeBlank ? "" : undefined, ...config, selected: value });
    return h("select", { multiple, "data-dtype": field instanceof NumberField && "Number" }, ...options);
  }
  if (field instanceof BooleanField) return h("input", { type: "checkbox", checked: Boolean(value) });
  if (field instanceof NumberField) {
    const { min = field.min, max = field.max, step = field.options.step ?? (field.integer ? 1 : undefined) } = config;
    const limits = Object.entries({ min, max, step }).filter(([, limit]) => limit !== undefined);
    // A number with both limits and a step is a slider, unless the template says otherwise.
    const type = limits.length === 3 && config.type !== "number" ? "range" : "number";
    const given = Object.fromEntries(limits.map(([name, limit]) => [name, String(limit)]));
    return h("input", { type, step: "any", ...given, value: textOf(value) });
  }
  if (field instanceof HTMLField && config.elementType !== "textarea") {
    const editor = document.createElement("prose-mirror");
    editor.setAttribute("value", textOf(value));
    editor.toggleAttribute("toggled", Boolean(config.toggled));
    if (config.height) editor.style.height = `${Number(config.height)}px`;
    editor.append(parseHTML(textOf(config.enriched ?? value)));
    return editor;
  }
  if (!(field instanceof StringField)) refuse(`The preview host draws no input for ${field.fieldPath}.`);
  if (config.elementType === "textarea") return h("textarea", {}, textOf(value));
  return h("input", { type: "text", value: textOf(value) });
}

export function toInput(field: unknown, config: Data = {}): HTMLElement {
  if (!(field instanceof DataField)) refuse("formInput and formGroup must be given a data field.");
  const control = controlFor(field, config);
  control.setAttribute("name", textOf(config.name ?? field.fieldPath));
  const prefixed = (prefix: string, values: unknown): [string, unknown][] =>
    Object.entries(asData(values)).map(([key, value]) => [prefix + key.replace(/[A-Z]/g, "-$&").toLowerCase(), value]);
  const named = Object.entries({ id: config.id, class: config.classes, placeholder: config.placeholder });
  for (const [name, value] of [...named, ...prefixed("data-", config.dataset), ...prefixed("aria-", config.aria)])
    if (textOf(value)) control.setAttribute(name, textOf(value));
  for (const name of ["autofocus", "disabled", "readonly", "required"])
    control.toggleAttribute(name, Boolean(config[name]));
  return control;
}

/** The label names its input only if that has an id, which `rootId` gives it. */
export function toFormGroup(field: unknown, config: Data = {}): HTMLElement {
  if (!(field instanceof DataField)) refuse("formInput and formGroup must be given a data field.");
  const { rootId, classes, stacked, units, label = field.label || field.fieldPath, hint = field.hint } = config;
  const id = config.id ?? (rootId && `${textOf(rootId)}-${textOf(config.name ?? field.fieldPath)}`);
  const control = toInput(field, { ...config, id, classes: undefined });
  const groupClasses = ["form-group", stacked && "stacked", ...[classes].flat()].filter(Boolean).join(" ");
  const unit = textOf(units) && h("span", { class: "units" }, ` (${wordsOf(units, config)})`);
  return h(
    "div",
    { class: groupClasses, hidden: Boolean(config.hidden) },
    h("label", { for: control.id || null }, wordsOf(label, config), unit),
    h("div", { class: "form-fields" }, control),
    textOf(hint) && h("p", { class: "hint" }, wordsOf(hint, config)),
  );
}

// Added here, so that the fields themselves need no page.
Object.assign(DataField.prototype, {
  toInput(this: DataField, config?: Data): HTMLElement {
    return toInput(this, config);
  },
  toFormGroup(this: DataField, group?: Data, input?: Data): HTMLElement {
    return toFormGroup(this, { ...group, ...input });
  },
});
