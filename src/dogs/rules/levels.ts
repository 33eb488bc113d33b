import { pointsAbove } from "./attributes";
import type { Amount } from "./formula";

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

/** Ruling: each level adds one d8 plus CON above 16, not a d8 for each such point. */
export function levelHp(con: number): Amount {
  return { dice: [{ count: 1, faces: HP_DIE, sign: 1 }], bonus: hpBonus(con) };
}

/** Ruling: there is no highest level, but past the text's list the referee names the deed. */
export function milestoneOf(level: number): number | null {
  return level < MILESTONES ? level : null;
}
