/** What a document's schema allows the number at a path below `system`. */
export function limitsOf({ system }: { system: unknown }, path: string): { min?: number; max?: number } {
  const field = system instanceof foundry.abstract.DataModel && system.schema.getField(path);
  return field instanceof foundry.data.fields.NumberField ? { min: field.min, max: field.max } : {};
}
