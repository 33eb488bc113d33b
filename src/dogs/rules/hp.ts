export interface HitPoints {
  value: number;
  max: number;
}

/** Ruling: HP goes below zero, and at zero or less its owner is down. */
export function isDown({ value }: HitPoints): boolean {
  return value <= 0;
}

/** Ruling: healing stops at the maximum, and takes nothing from someone who is already above it. */
export function healingTaken({ value, max }: HitPoints, healing: number): number {
  return Math.max(Math.min(healing, max - value), 0);
}
