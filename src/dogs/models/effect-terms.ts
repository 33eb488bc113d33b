import { phrase, type Phrase } from "../../core/text";
import type { BoostedRoll, EffectTerms } from "../rules/markers";

export interface EffectDie {
  /** The effect's name, to explain the die. */
  label: string;
  /** Signed, such as `1d6` or `-1d6`. */
  formula: string;
}

export function termsOf(effect: ActiveEffect.Implementation): EffectTerms {
  return (effect.flags as Record<string, EffectTerms | undefined>)["dogs-and-toads"] ?? {};
}

/** The dice that Bless, Curse, Berserk and their like add to one kind of roll. */
export function effectDice(actor: Actor.Implementation, roll: BoostedRoll): EffectDie[] {
  return actor.appliedEffects.flatMap((effect) => {
    const formula = termsOf(effect).dice?.[roll];
    return formula ? [{ label: effect.name, formula }] : [];
  });
}

export function inTurns(turns: number): Phrase {
  return phrase(turns === 1 ? "DOGS.Power.OneTurn" : "DOGS.Power.Turns", { turns });
}
