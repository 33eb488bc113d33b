import { facesOf } from "../../core/road/cards/dice";
import type { Boost } from "../models/boosts";
import { amountFrom, sumOf, writeFormula, type Sum } from "../rules";

export interface StrikeTerms extends Roll.Options {
  die: number;
  bonus: number;
  boosts: Boost[];
  /** The die is set down at its highest face. The dice of effects are still rolled. */
  full?: boolean;
}

/** One die, the dice of effects and a bonus: the shape of both rolls of an attack. */
export abstract class StrikeRoll extends Roll {
  declare options: StrikeTerms;

  static from<Made>(
    this: new (formula: string, data: undefined, options: Roll.Options) => Made,
    terms: StrikeTerms,
  ): Made {
    const { die, bonus, boosts, full } = terms;
    const own = full ? { dice: [], bonus: die + bonus } : { dice: [{ count: 1, faces: die, sign: 1 as const }], bonus };
    const formula = writeFormula({
      dice: [...own.dice, ...boosts.flatMap(({ amount }) => amount.dice)],
      bonus: boosts.reduce((sum, { amount }) => sum + amount.bonus, own.bonus),
    });
    const others = boosts.flatMap(({ amount }) => (amount.formula === undefined ? [] : `floor(${amount.formula})`));
    return new this([formula, ...others].join(" + "), undefined, { ...terms });
  }

  /** Its terms with the dice of effects as they fell, so that only its own die is rolled again. */
  get withEffectsFallen(): StrikeTerms {
    const { die, bonus } = this.options;
    const fallen = this.counted(die, sumOf([])).parts.filter(({ source }) => source === "effects");
    return {
      die,
      bonus,
      boosts: fallen.map(({ name = "", value }) => ({ label: name, amount: { dice: [], bonus: value } })),
    };
  }

  /**
   * The roll as the rules count it, part by part: from its faces, with the sheet's die and bonus.
   */
  counted(die: number, bonus: Sum): Sum {
    const { boosts, full } = this.options;
    // A formula that only Foundry can roll is a term of its own.
    const others = this.terms.filter((term) => term instanceof foundry.dice.terms.FunctionTerm);
    const faces = facesOf({ dice: this.terms.filter((term) => term instanceof foundry.dice.terms.Die) });
    const own = full ? { source: "full", value: die } : { source: "rolled", value: Math.min(faces.shift() ?? 1, die) };
    const boosted = boosts.map(({ label, amount }) => {
      if (amount.formula !== undefined) return { source: "effects", name: label, value: Number(others.shift()?.total) };
      const thrown = amount.dice.reduce((sum, { count }) => sum + count, 0);
      return { source: "effects", name: label, value: amountFrom(amount, faces.splice(0, thrown)) };
    });
    return sumOf([own, ...bonus.parts, ...boosted]);
  }
}
