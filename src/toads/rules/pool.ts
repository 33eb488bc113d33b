import { readNumber } from "../../core/rules/numbers";

export const FULL_POOL = 3;
export const THRESHOLDS = { casual: 3, complex: 6, incredible: 10 } as const;

export type Outcome = "failure" | "noImpact" | "success";

/** A test as it stands before any die is rolled. */
export interface Pool {
  skill: number;
  /** All of its dice, the precise ones included. */
  size: number;
  /** How many of them are set to 1. */
  precise: number;
}

export function poolSize(wounds: number): number {
  return Math.max(0, FULL_POOL - Math.max(wounds, 0));
}

/** Our ruling: precise dice replace dice of the pool, and never add any. */
export function poolFor(skill: number, wounds: number, precise = 0): Pool {
  const size = poolSize(wounds);
  return { skill, size, precise: Math.min(Math.max(precise, 0), size) };
}

export function isKept(face: number, skill: number): boolean {
  return face <= skill;
}

export function keptSum(faces: readonly number[], skill: number): number {
  return faces.reduce((sum, face) => (isKept(face, skill) ? sum + face : sum), 0);
}

/** Our ruling: a sum equal to the threshold is enough. A sum of 0 means that no die was kept. */
export function meets(sum: number, threshold: number): boolean {
  return sum >= Math.max(threshold, 1);
}

export function outcomeOf(sum: number, threshold: number): Outcome {
  if (sum === 0) return "failure";
  return meets(sum, threshold) ? "success" : "noImpact";
}

/** Our ruling: a success without impact earns the tick too. */
export function earnsTick(sum: number): boolean {
  return sum > 0;
}

/** A threshold as it was typed, by name or as a whole number; blank is none (0), and nonsense is null. */
export function readThreshold(typed: string | number): number | null {
  const text = String(typed).trim().toLowerCase();
  const named = Object.entries(THRESHOLDS).find(([name]) => name === text);
  if (named) return named[1];
  const threshold = text ? readNumber(text) : 0;
  return Number.isInteger(threshold) && threshold >= 0 && threshold < 1_000_000 ? threshold : null;
}
