import { meets } from "./pool";

export interface Blow {
  /** The victim's threshold against wounds. */
  threshold: number;
  /** 2 for a harmful weapon. */
  multiplier: number;
}

/** Armour is judged before doubling, so a harmful weapon pierces nothing that a plain one would not. */
export function woundFrom(sum: number, { threshold, multiplier }: Blow): number | null {
  return meets(sum, threshold) ? Math.ceil(sum * multiplier) : null;
}

/** Our ruling: spread halves the plain sum, rounding down, and each neighbour's own armour then judges that half. */
export function spreadWoundFrom(sum: number, blow: Blow): number | null {
  return woundFrom(Math.floor(sum / 2), blow);
}
