import type { Amount, BoostedRoll } from "../rules";
import { termsOf } from "./effect-terms";
import { amountFor } from "./formulas";

/** What one effect adds to a roll, under that effect's name. */
export interface Boost {
  label: string;
  amount: Amount;
}

/** The dice that Bless, Curse, Berserk and their like add to one kind of roll. */
export function boostsOf(actor: Actor.Implementation, roll: BoostedRoll): Boost[] {
  return actor.appliedEffects.flatMap((effect) => {
    const formula = termsOf(effect).dice?.[roll];
    const amount = formula && amountFor(formula, actor);
    return amount ? [{ label: effect.name, amount }] : [];
  });
}
