import {
  choiceField,
  flagField,
  group,
  overrideField,
  textField,
  wholeField,
  type Light,
} from "../../core/foundry/fields";
import { t } from "../../core/foundry/text";
import { recordOf } from "../../core/rules/record";
import { isAttribute, hasDice, usesFrom, writeFormula, type Amount, type Uses } from "../rules";
import { amountFor } from "./formulas";

const { fields } = foundry.data;

export const AIMS = ["self", "one", "many"] as const;
export type Aim = (typeof AIMS)[number];

/** The fields that hold a formula, each of which a summary can quote as `{gate}`. */
export const FORMULAS = ["gate", "limit", "amount", "turns", "closingDamage"] as const;
export type FormulaField = (typeof FORMULAS)[number];

/** What skills and spell items share: daily uses, and a behaviour with its settings. */
export abstract class PowerData extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  Item.Implementation
> {
  static override LOCALIZATION_PREFIXES = ["DT.Item", "DOGS.Item", "DOGS.Power"];

  declare slug: string;
  declare light: Light;
  declare description: { value: string };
  /** One line for the card. Whatever is in braces is worked out for the owner. */
  declare summary: string;
  declare uses: { formula: string; spent: number; override: number | null };
  /** The id of a registered behaviour, or blank for a card alone. An unknown id is kept for its module's return. */
  declare behaviour: string;
  declare magical: boolean;
  declare targets: Aim;
  /** The highest level that it affects; blank for any. */
  declare gate: string;
  /** How many targets it affects; blank for all. */
  declare limit: string;
  declare amount: string;
  declare turns: string;
  declare closingDamage: string;
  declare marker: string;
  declare lasts: string;
  declare boosts: Set<string>;
  declare clears: Set<string>;
  declare makes: string;

  /** Worked out when asked, since an item is prepared before its owner is. */
  get usesToday(): Uses {
    const { formula, spent, override } = this.uses;
    return usesFrom(this.fixed(formula) ?? 0, spent, override);
  }

  /** The summary for the owner's level. With no owner, its formulas are put into words. */
  get text(): string {
    return this.summary.replaceAll(/\{([^{}]*)\}/g, (whole, inner: string) => {
      const field = FORMULAS.find((name) => name.toLowerCase() === inner.trim().toLowerCase());
      const formula = field ? this[field] : inner;
      const amount = this.work(formula);
      if (!amount) return whole;
      return this.parent.parent || !formula.includes("@") ? writeFormula(amount) : inWords(formula);
    });
  }

  /** Null for a blank or unreadable formula. */
  work(formula: string): Amount | null {
    return amountFor(formula, this.parent.parent);
  }

  /** The value of a formula that may hold no dice. */
  fixed(formula: string): number | null {
    const amount = this.work(formula);
    return amount && !hasDice(amount) ? amount.bonus : null;
  }
}

function nameInWords(name: string): string {
  return t(isAttribute(name) ? `DOGS.Source.${name}` : "DOGS.Power.YourLevel");
}

/** Spells out the two idioms that the game's own formulas need: rounding down, and points above a cut-off. */
function inWords(formula: string): string {
  const words = formula
    .replace(/^floor\(([^()]*)\)$/, "$1")
    .replaceAll(/max\((@\w+) *- *(\d+), *0\)/g, (_, name: string, cutOff: string) =>
      t("DOGS.Power.PerPoint", { name, cutOff }),
    )
    .replaceAll(/@(\w+)/g, (_, name: string) => nameInWords(name.toLowerCase()));
  return t("DOGS.Power.Unowned", { formula: words });
}

export function powerFields({ magical }: { magical: boolean }): foundry.data.fields.DataSchema {
  return {
    summary: textField(),
    uses: group({ formula: textField("@level"), spent: wholeField(0), override: overrideField() }),
    behaviour: textField(),
    magical: flagField(magical),
    targets: choiceField(AIMS, "one", "DOGS.Power.Aim"),
    ...recordOf(FORMULAS, () => textField()),
    marker: textField(),
    lasts: textField(),
    boosts: new fields.SetField(textField()),
    clears: new fields.SetField(textField()),
    makes: textField(),
  };
}
