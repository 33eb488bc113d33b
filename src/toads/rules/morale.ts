import type { Table } from "./table";

export type Collapse = "flee" | "surrender";

/** What a monster does when its morale breaks, on a d6. */
export const MORALE_TABLE: Table<Collapse> = [
  { upTo: 3, result: "flee" },
  { upTo: 6, result: "surrender" },
];

/** One monster's part in its group's losses. */
export interface Losses {
  /** Whether it was there as the fight began. */
  starter: boolean;
  dead: boolean;
  /** Every wound that it has taken in this fight, mended or not. */
  wounds: number;
}

export type MoraleTrigger = { cause: "death" } | { cause: "wounds"; wounds: number; started: number };

/** Our ruling: either trigger is enough, and the wounds must be strictly more than the starting number. */
export function moraleTriggers(group: readonly Losses[]): MoraleTrigger[] {
  const wounds = group.reduce((sum, monster) => sum + monster.wounds, 0);
  const started = group.filter(({ starter }) => starter).length || group.length;
  const triggers: MoraleTrigger[] = group.some(({ dead }) => dead) ? [{ cause: "death" }] : [];
  return wounds > started ? [...triggers, { cause: "wounds", wounds, started }] : triggers;
}

/** Our ruling: a sum equal to ML holds. */
export function moraleHolds(sum: number, morale: number): boolean {
  return sum <= morale;
}
