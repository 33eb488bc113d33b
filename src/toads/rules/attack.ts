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

/** Where a token stands, in grid spaces. */
export interface Footprint {
  x: number;
  y: number;
  width: number;
  height: number;
  /** How far it is off the ground; 0 by default. */
  elevation?: number;
}

/** Our ruling: a creature is as tall as it is broad. */
function gapAbove({ elevation = 0, width, height }: Footprint, other: Footprint): number {
  return (other.elevation ?? 0) - elevation - Math.max(width, height);
}

/** Our ruling: less than half a space lies between neighbours, so corners count and so do tokens a little off the grid. */
export function areAdjacent(a: Footprint, b: Footprint): boolean {
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
  const down = Math.max(a.y - b.y - b.height, b.y - a.y - a.height);
  return Math.max(across, down, gapAbove(a, b), gapAbove(b, a)) < 0.5;
}
