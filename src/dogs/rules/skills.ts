export interface Uses {
  max: number;
  left: number;
  overridden: boolean;
}

/** Uses are stored as spent, so a new level adds one at once and a lost level never leaves a debt. */
export function usesFrom(allowance: number, spent: number, override: number | null): Uses {
  const max = Math.max(Math.floor(override ?? allowance), 0);
  return { max, left: Math.max(max - spent, 0), overridden: override !== null };
}

/** A gate is the highest level affected: "less than your level" is a gate of level - 1. Null lets everyone through. */
export function passesGate(level: number, gate: number | null): boolean {
  return gate === null || level <= gate;
}

export type Verdict = "affected" | "tooHigh" | "tooMany";

/** Judges targets in order. One who is above the gate does not use up a place. */
export function judgeTargets(levels: readonly number[], gate: number | null, limit: number | null): Verdict[] {
  let places = limit ?? Infinity;
  return levels.map((level) => {
    if (!passesGate(level, gate)) return "tooHigh";
    return places-- >= 1 ? "affected" : "tooMany";
  });
}

/** The text asks for negative HP. We allow exactly 0 too, or a dog on 0 would be down and beyond this help. */
export function canBeStabilised(hp: number): boolean {
  return hp <= 0;
}

export const STABILISED_HP = 1;
