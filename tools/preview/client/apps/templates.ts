import Handlebars from "handlebars";
import { asData, type Data } from "../../shared/data";
import { ask } from "../core/connection";
import { h } from "../core/dom";
import { i18n } from "../core/i18n";
import { complain } from "../core/strict";

type Template = Handlebars.TemplateDelegate<unknown>;

const CORE_TEMPLATES = import.meta.glob<string>("../templates/**/*.hbs", {
  query: "?raw",
  import: "default",
  eager: true,
});

const loaded = new Map<string, Template>();

/** A loaded template also serves as a partial, under its path and its alias. */
export async function getTemplate(path: string, alias = path): Promise<Template> {
  const template =
    loaded.get(path) ??
    Handlebars.compile(CORE_TEMPLATES[`../${path}`] ?? (await ask("template", path)), { preventIndent: true });
  loaded.set(path, template);
  Handlebars.registerPartial({ [path]: template, [alias]: template });
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  return Promise.all(
    Object.entries(paths).map(([alias, path]) => getTemplate(path, Array.isArray(paths) ? path : alias)),
  );
}

export async function renderTemplate(path: string, context: unknown = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(context);
  } catch (error) {
    complain(`${path}: ${String(error)}`);
    throw error;
  }
}

function selectOptions(choices: object, { hash }: { hash: Data }): Handlebars.SafeString {
  const { selected, blank, localize, valueAttr, labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const entries = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    if (typeof choice !== "object" || choice === null) return [key, String(choice)];
    const value: unknown = Reflect.get(choice, typeof valueAttr === "string" ? valueAttr : "value") ?? key;
    return [String(value), String(Reflect.get(choice, String(labelAttr)))];
  });
  if (typeof blank === "string") entries.unshift(["", blank]);
  const options = entries.map(([value = "", label = ""]) =>
    h("option", { value, selected: chosen.includes(value) }, localize ? i18n.localize(label) : label),
  );
  return new Handlebars.SafeString(options.map(({ outerHTML }) => outerHTML).join(""));
}

// Handlebars passes its own options last, hence each `slice`.
Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Handlebars.HelperOptions) =>
    Object.keys(asData(hash)).length > 0 ? i18n.format(String(key), asData(hash)) : i18n.localize(String(key)),
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  numberFormat: (value: unknown, { hash }: Handlebars.HelperOptions) =>
    (asData(hash).sign && Number(value) >= 0 ? "+" : "") + Number(value).toFixed(Number(asData(hash).decimals ?? 0)),
  object: ({ hash }: Handlebars.HelperOptions): unknown => hash,
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  selectOptions,
});
