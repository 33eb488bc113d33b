import { pointsAbove } from "./attributes";

export const STARTING_HP = 8;
export const HP_DIE = 8;

/** The text names a deed for leaving each of levels 0 to 9. */
const MILESTONES = 10;
const CON_CUT_OFF = 16;

/** Ruling: half a level rounds down. */
export function halfLevel(level: number): number {
  return Math.floor(level / 2);
}

/** What CON adds to the d8 at each new level. */
export function hpBonus(con: number): number {
  return pointsAbove(con, CON_CUT_OFF);
}

/** Ruling: there is no highest level, but past the text's list the referee names the deed. */
export function milestoneOf(level: number): number | null {
  return level < MILESTONES ? level : null;
}
