import { removing } from "../../core/features/items/remove";
import { optional, text } from "../../core/foundry/checks";
import { phrase } from "../../core/foundry/text";
import { defineAction } from "../../core/road/cards/perform";
import { aCreature } from "../models/creature";
import { termsOf } from "../models/effect-terms";
import { amountFor } from "../models/formulas";
import type { Amount } from "../rules";
import { rollAmount, totalOf } from "./amounts";
import { hurt } from "./changes";

export function closingAmount(effect: ActiveEffect.Implementation): Amount | null {
  return amountFor(termsOf(effect).closingDamage ?? "", null);
}

/**
 * Ruling: it cannot be dodged, so its row carries no tag that a reaction looks for.
 * Given an effect's id, it ends that too.
 */
export const closingDamage = defineAction({
  id: "closingDamage",
  game: "dogs",
  actor: aCreature,
  input: { name: text(1000), formula: text(), effect: optional(text(), "") },
  roll: ({ input }, rollDice) =>
    rollAmount(rollDice, "damage", amountFor(input.formula, null), phrase("DOGS.Attack.Damage")),
  resolve({ actor, input: { name, formula, effect }, dice }) {
    const damage = totalOf(amountFor(formula, null), dice.damage);
    const text = phrase("DOGS.Attack.Takes", { damage });
    return {
      title: phrase("DOGS.Power.Closing.Title", { name }),
      rows: [
        ...(effect ? [removing(actor, "ActiveEffect", effect)] : []),
        { id: "closing", target: actor, text, tone: "bad", changes: hurt(actor, damage) },
      ],
    };
  },
});
