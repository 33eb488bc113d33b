import type { AnyObject } from "fvtt-types/utils";
import { sumOf, type Part, type Sum } from "../rules";
import { facesOf, formulaOf } from "./formula";

export interface StrikeTerms {
  die: number;
  bonus: number;
  /** The die is set down at its highest face. The dice of effects are still rolled. */
  full?: boolean;
  /** What effects such as Bless add, each a signed formula under its effect's name. */
  extras: { label: string; formula: string }[];
}

/** One die, a bonus and the dice of effects: the shape of both rolls of an attack. */
export abstract class StrikeRoll extends Roll<AnyObject> {
  declare options: Roll.Options & StrikeTerms;

  static from<Made>(
    this: new (formula: string, data: AnyObject, options: Roll.Options) => Made,
    terms: StrikeTerms,
    data: AnyObject = {},
  ): Made {
    const formula = formulaOf(
      terms.full ? String(terms.die) : `1d${terms.die}`,
      terms.bonus,
      ...terms.extras.map((extra) => extra.formula),
    );
    return new this(formula, data, { ...terms } as Roll.Options);
  }

  /**
   * The roll as the rules count it. The die's size and the bonus come from the sheet, not from the stored formula,
   * which the roller could edit.
   */
  counted(die: number, bonus: Sum): Sum {
    const { extras, full, bonus: rolledWith } = this.options;
    const [face = 0] = full ? [this.options.die] : facesOf(this);
    const effects: Part = {
      source: "effects",
      name: extras.map(({ label }) => label).join(", "),
      value: extras.length ? (this.total ?? 0) - face - rolledWith : 0,
    };
    return sumOf([{ source: full ? "full" : "rolled", value: Math.min(face, die) }, ...bonus.parts, effects]);
  }
}
