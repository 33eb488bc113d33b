import Handlebars from "handlebars";
import { asData, type Data } from "../../shared/data";
import { ask } from "../core/connection";
import { i18n } from "../core/i18n";
import { complain, refuse } from "../core/strict";
import { optionsFor, toFormGroup, toInput } from "./form-fields";

type Template = Handlebars.TemplateDelegate<unknown>;

const isTemplate = (value: unknown): value is Template => typeof value === "function";

const CORE_TEMPLATES = import.meta.glob<string>("../templates/**/*.hbs", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** `Handlebars.partials` is the cache, so a function that is registered under a path is never asked of the server. */
export async function getTemplate(path: string, alias = path): Promise<Template> {
  const template: unknown =
    Handlebars.partials[path] ??
    Handlebars.compile(CORE_TEMPLATES[`../${path}`] ?? (await ask("template", path)), { preventIndent: true });
  if (!isTemplate(template)) refuse(`${path} is registered as text, which serves only as a partial.`);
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
    return template(context, { allowProtoPropertiesByDefault: true, allowProtoMethodsByDefault: true });
  } catch (error) {
    complain(`${path}: ${String(error)}`);
    throw error;
  }
}

/** A helper that draws elements from its one argument and its named ones. */
function drawing(draw: (subject: object, config: Data) => HTMLElement | HTMLElement[]): Handlebars.HelperDelegate {
  return (subject: object, { hash }: Handlebars.HelperOptions) => {
    const elements = [draw(subject, asData(hash))].flat();
    return new Handlebars.SafeString(elements.map(({ outerHTML }) => outerHTML).join(""));
  };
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
  selectOptions: drawing(optionsFor),
  formInput: drawing(toInput),
  formGroup: drawing(toFormGroup),
  formField: drawing(toFormGroup),
});
