import type { Amount, BoostedRoll } from "../rules";
import { effectDice } from "./effect-terms";
import { amountFor } from "./formulas";

/** What one effect adds to a roll, under that effect's name. */
export interface Boost {
  label: string;
  amount: Amount;
}

export function boostsOf(actor: Actor.Implementation, roll: BoostedRoll): Boost[] {
  return effectDice(actor, roll).flatMap(({ label, formula }) => {
    const amount = amountFor(formula, actor);
    return amount ? [{ label, amount }] : [];
  });
}
