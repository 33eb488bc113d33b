import { recordOf } from "../../core/rules/record";

export const ATTRIBUTES = ["str", "dex", "con", "wis", "cha", "int"] as const;

export type Attribute = (typeof ATTRIBUTES)[number];
export type Scores = Readonly<Record<Attribute, number>>;

export function isAttribute(key: unknown): key is Attribute {
  return ATTRIBUTES.some((attribute) => attribute === key);
}

/** Ruling: "for each value above N" counts each point above N, and is never negative. */
export function pointsAbove(score: number, cutOff: number): number {
  return Math.max(score - cutOff, 0);
}

/** One value for each of the six attributes. */
export function byAttribute<Value>(valueOf: (attribute: Attribute) => Value): Record<Attribute, Value> {
  return recordOf(ATTRIBUTES, valueOf);
}
