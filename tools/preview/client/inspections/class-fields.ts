import { complain } from "../core/strict";

const inspected = new WeakSet<object>();
let onTrial = false;

/** On trial a model's base constructor does nothing, so that only the class fields are left on the instance. */
export function isTrial(): boolean {
  return onTrial;
}

function classFields(Class: new () => object): string[] {
  onTrial = true;
  try {
    return Object.keys(new Class());
  } finally {
    onTrial = false;
  }
}

/** Class fields are set after the base constructor, and so wipe what it has filled in or prepared under their names. */
export function inspectClassFields(model: { constructor: new () => object }): void {
  const Class = model.constructor;
  if (inspected.has(Class)) return;
  const fields = classFields(Class);
  if (fields.length === 0) inspected.add(Class);
  for (const field of fields.filter((each) => Object.hasOwn(model, each)))
    complain(`The class field ${field} of ${Class.name} wipes data that has been prepared.`);
}
