import type { Context } from "../../windows/shapes";

/** What the `dt-form-group` partial reads for a path below `system`. `more` is passed on to Foundry's `formGroup`. */
export function formField(item: Item.Implementation, path: string, more: Context = {}): Context {
  const system: unknown = item.system;
  const field: unknown = system instanceof foundry.abstract.TypeDataModel && system.schema.getField(path);
  const isNumber = field instanceof foundry.data.fields.NumberField;
  return {
    field,
    name: `system.${path}`,
    value: foundry.utils.getProperty(item._source, `system.${path}`),
    // Foundry would draw a number that has limits as a slider.
    ...(isNumber && { type: "number", dataset: field.nullable ? { nullable: true } : {} }),
    ...more,
  };
}

export function formFields(item: Item.Implementation, ...paths: string[]): Context[] {
  return paths.map((path) => formField(item, path));
}
