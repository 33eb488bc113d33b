import type { BodyTier } from "./armour";
import type { Amount } from "./formula";
import { d20Odds, type Odds } from "./odds";
import { edgeAgainst, type Strike } from "./weapons";

/** Rolling the AC exactly is a hit, and no face is special. */
export function hits(total: number, ac: number): boolean {
  return total >= ac;
}

export function hitOdds(toHit: number, ac: number, extras: readonly Amount[] = []): Odds | null {
  return d20Odds(extras, (d20, extra) => hits(d20 + toHit + extra, ac));
}

/** Ruling: damage is at least 0, judged after every bonus and penalty. */
export function damageAgainst(rolled: number, { edge }: Pick<Strike, "edge">, tier: BodyTier): number {
  return Math.max(rolled + edgeAgainst(edge, tier), 0);
}

/** Whether a hit hurts the attacker too. Ruling: it does so on every such hit. */
export function recoils({ recoil }: Pick<Strike, "recoil">, tier: BodyTier): boolean {
  return recoil > 0 && tier === "heavy";
}
