import { i18n } from "../core/i18n";
import { getProperty } from "../core/utils";
import { ArrayField, SchemaField, TypedObjectField } from "./containers";
import type { DataField } from "./field";
import type { DataModel } from "./model";

function label(field: DataField, keys: string[]): void {
  for (const key of keys) {
    for (const part of ["label", "hint"] as const) {
      const text = getProperty(i18n.translations, `${key}.${part}`);
      if (typeof text === "string") field[part] = text;
    }
  }
  let inner = field instanceof SchemaField ? Object.values(field.fields) : [];
  if (field instanceof ArrayField || field instanceof TypedObjectField) inner = [field.element];
  for (const each of inner)
    label(
      each,
      keys.map((key) => `${key}.${each.name}`),
    );
}

/** Gives a model's fields the words at `<prefix>.FIELDS.<path>`. A later prefix wins. */
export function localizeDataModel(Model: typeof DataModel, { prefixes = Model.LOCALIZATION_PREFIXES } = {}): void {
  if (prefixes.length === 0) return;
  label(
    Model.schema,
    prefixes.map((prefix) => `${prefix}.FIELDS`),
  );
}
