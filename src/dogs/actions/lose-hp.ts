import { filled, optional, whole, type Check } from "../../core/foundry/checks";
import { LARGEST } from "../../core/foundry/fields";
import { ArgumentError, refuse } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import type { Call } from "../../core/road/cards/action";
import { defineAction } from "../../core/road/cards/perform";
import { readNumber } from "../../core/rules/numbers";
import { aCreature, type Creature } from "../models/creature";
import { amountFor } from "../models/formulas";
import type { Amount } from "../rules";
import { rollAmount, totalOf } from "./amounts";
import { damageRow } from "./changes";

/** What a failure costs unless the referee names another amount. */
export const USUAL_COST = "d6";

const aNumberOrFormula: Check<string> = (value, name) => {
  const typed = typeof value === "number" ? String(value) : filled()(value, name);
  if (!Number.isNaN(readNumber(typed))) return String(whole(0, LARGEST)(typed, name));
  if (!amountFor(typed, null)) throw new ArgumentError(name, phrase("DOGS.Cost.AnyAmount"));
  return typed;
};

function costOf({ actor, input }: Call<Creature, null, { amount: string }>): Amount {
  return amountFor(input.amount, actor) ?? refuse("DOGS.Refusal.Formula", { formula: input.amount });
}

/** The HP that a failed test costs. */
export const loseHp = defineAction({
  id: "loseHp",
  game: "dogs",
  actor: aCreature,
  input: { amount: optional(aNumberOrFormula, USUAL_COST) },
  roll: (call, rollDice) => rollAmount(rollDice, "cost", costOf(call), phrase("DOGS.Attack.Damage")),
  resolve: (call) => ({
    title: phrase("DOGS.Cost.Title"),
    rows: [damageRow(call.actor, totalOf(costOf(call), call.dice.cost))],
  }),
});
