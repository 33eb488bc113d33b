import { FORMULAS, type FormulaField } from "../models/power";
import { aimOf, behaviourOf, type Power, type Setting } from "./registry";

export type Field = Setting | "gate" | "limit";

/** The fields that count for this item. The others stay stored, in case its behaviour is changed back. */
export function fieldsOf(item: Power): Field[] {
  const targeting = { self: [], one: ["gate"], many: ["gate", "limit"] } as const;
  return [...targeting[aimOf(item)], ...(behaviourOf(item)?.settings ?? [])];
}

/** The formulas that are rolled when it is used. */
export function rolledFor(item: Power): FormulaField[] {
  return [...(aimOf(item) === "many" ? (["limit"] as const) : []), ...(behaviourOf(item)?.throws ?? [])];
}

/** The fields whose formula cannot be read, or is missing where one is rolled. Uses and gates may hold no dice. */
export function faultsOf(item: Power): (FormulaField | "uses")[] {
  const { system } = item;
  const [fields, needed] = [fieldsOf(item), new Set<string>(behaviourOf(item)?.throws)];
  const faulty = FORMULAS.filter((field) => {
    const formula = system[field];
    if (!formula) return needed.has(field);
    return fields.includes(field) && (field === "gate" ? system.fixed(formula) : system.work(formula)) === null;
  });
  return system.uses.override === null && system.fixed(system.uses.formula) === null ? ["uses", ...faulty] : faulty;
}
