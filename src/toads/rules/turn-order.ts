import type { Table } from "./table";

export const SIDES = ["monsters", "toads"] as const;
export type Side = (typeof SIDES)[number];

/** Which side acts first, on a d6. */
export const INITIATIVE_TABLE: Table<Side> = [
  { upTo: 3, result: "monsters" },
  { upTo: 6, result: "toads" },
];

const PHASES = ["recover", "missile", "move", "melee"] as const;
export type Phase = (typeof PHASES)[number];

export const INTENTS = ["recover", "missile", "move", "flee", "melee"] as const;
export type Intent = (typeof INTENTS)[number];

export function phaseOf(intent: Intent): Phase {
  return intent === "flee" ? "move" : intent;
}

/** Our ruling: the phases order the combatants within a side. */
export function phaseOrder(side: Side, first: Side, intent: Intent): [side: number, phase: number] {
  return [side === first ? 0 : 1, PHASES.indexOf(phaseOf(intent))];
}
