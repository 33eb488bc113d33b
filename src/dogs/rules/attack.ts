import type { BodyTier } from "./armour";
import { d20Odds, type Odds } from "./odds";
import { edgeAgainst, type Strike } from "./weapons";

export interface Defence {
  ac: number;
  tier: BodyTier;
}

/** What a hit comes to, once the target's armour is known. */
export interface Blow {
  damage: number;
  /** Whether the attacker is hurt too. */
  recoils: boolean;
}

/** Rolling the AC exactly is a hit, and no face is special. */
export function hits(total: number, ac: number): boolean {
  return total >= ac;
}

export function hitOdds(toHit: number, ac: number, extras: readonly string[] = []): Odds | null {
  return d20Odds(extras, (d20, extra) => hits(d20 + toHit + extra, ac));
}

/** Ruling: damage is at least 0, judged after every bonus and penalty. */
export function blowAgainst(rolled: number, { edge, recoil }: Pick<Strike, "edge" | "recoil">, tier: BodyTier): Blow {
  return {
    damage: Math.max(rolled + edgeAgainst(edge, tier), 0),
    recoils: recoil > 0 && tier === "heavy",
  };
}
