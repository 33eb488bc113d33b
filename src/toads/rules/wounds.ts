import { keptSum } from "./pool";

export interface Wound {
  value: number;
  /** It can never be removed. */
  circled: boolean;
  /** Poison or disease. */
  persistent: boolean;
  /** Days of rest that have counted toward it. */
  rested: number;
  /** The death table has been rolled since it was taken. */
  faced: boolean;
}

export const MONSTER_KINDS = ["normal", "weak", "boss"] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

export const WOUND_LIMIT = 3;

export function woundLimit(kind: MonsterKind): number {
  return kind === "weak" ? 1 : WOUND_LIMIT;
}

/** A boss is knocked out, as a toad is; the others die. */
export function diesOfWounds(kind: MonsterKind, wounds: number): boolean {
  return kind !== "boss" && wounds >= woundLimit(kind);
}

/** Our ruling: if three wounds outlast the death table, it is not rolled again until there is a new one. */
export function owesDeathRoll(wounds: readonly Wound[]): boolean {
  return wounds.length >= WOUND_LIMIT && wounds.some((wound) => !wound.faced);
}

/** The wounds up to the one that knocked them out. Our ruling: a blow to someone who already owes the roll adds nothing to it. */
export function woundsAtKnockOut<W extends Wound>(oldestFirst: readonly W[]): W[] {
  return oldestFirst.slice(0, Math.max(WOUND_LIMIT, oldestFirst.findIndex((wound) => !wound.faced) + 1));
}

/** Our ruling: a circled wound does not change, even if it came of poison. */
export function festers(wound: Wound): boolean {
  return wound.persistent && !wound.circled;
}

/** Our ruling: the sum replaces the value even when it is lower, and 0 removes the wound, as does rest enough for it. */
export function afterFestering<W extends Wound>(wound: W, faces: readonly number[]): W | null {
  const value = keptSum(faces, wound.value);
  return value <= wound.rested ? null : { ...wound, value };
}

/** Our ruling: rest counts toward every wound at once, and progress is kept. */
export function afterRest<W extends Wound>(wound: W, days: number): W | null {
  if (wound.circled || days === 0) return wound;
  const rested = wound.rested + days;
  return rested >= wound.value ? null : { ...wound, rested };
}

export function restNeeded(wound: Wound): number {
  return wound.circled ? 0 : Math.max(1, wound.value - wound.rested);
}

/**
 * How Recover can reach a wound: for a turn in the fight that dealt it, or once for free when that fight is over.
 * `dealtIn` is blank for a wound that came of no fight, or whose free try is spent.
 */
export function recoveryFor(wound: Wound, dealtIn: string, combatNow: string): "turn" | "free" | null {
  if (wound.circled || !dealtIn) return null;
  if (!combatNow) return "free";
  return combatNow === dealtIn ? "turn" : null;
}
