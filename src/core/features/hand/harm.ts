import { filled, flag, whole, type Check } from "../../foundry/checks";
import { LARGEST } from "../../foundry/fields";
import { soundRoll } from "../../foundry/formulas";
import { ArgumentError } from "../../foundry/refusal";
import { phrase } from "../../foundry/text";
import type { Call, RolledCall, RollDice } from "../../road/cards/action";
import { defineAction } from "../../road/cards/perform";
import { plainMinus, readNumber } from "../../rules/numbers";
import { handOn, type HarmTerms } from "./hand";

export interface Amount {
  /** A whole number, or a formula that is rolled once for all the targets. */
  amount: string | number;
}

export const anAmount: Check<Amount["amount"]> = (value, name) => {
  const typed = typeof value === "number" ? String(value) : plainMinus(filled()(value, name)).toLowerCase();
  if (!Number.isNaN(readNumber(typed))) return whole(0, LARGEST)(typed, name);
  const roll = soundRoll(typed);
  if (!roll || roll.total < 0) throw new ArgumentError(name, phrase("DT.Hand.AnyAmount"));
  return typed;
};

function rollAmount({ input: { amount } }: Call<null, null, Amount>, rollDice: RollDice): unknown {
  return typeof amount === "string" && rollDice("amount", new Roll(amount));
}

/** A fraction rounds down. */
function totalOf({ input, dice }: RolledCall<null, null, Amount>): number {
  return Math.min(Math.max(Math.floor(dice.amount?.total ?? Number(input.amount)), 0), LARGEST);
}

/** A trap, a fall or anything else that hurts without an attack. */
export const harm = defineAction<null, null, Amount & HarmTerms>({
  id: "harm",
  input: { amount: anAmount, bypass: flag, poison: flag },
  maxTargets: () => Infinity,
  affects: ({ targets }) => targets,
  roll: rollAmount,
  resolve(call) {
    const amount = totalOf(call);
    const blows = call.targets.map((target) => handOn(target).harm(target, amount, call));
    return {
      title: phrase("DT.Hand.Harmed", { amount }),
      lines: blows.flatMap(({ lines = [] }) => lines),
      rows: blows.map(({ row }) => row),
    };
  },
  offers: (call, card) => [...new Set(call.targets.map(handOn))].flatMap((hand) => hand.offers(call, card)),
});

/** A shrine, a hot meal or anything else that heals without a skill. */
export const restore = defineAction<null, null, Amount>({
  id: "restore",
  input: { amount: anAmount },
  maxTargets: () => Infinity,
  affects: ({ targets }) => targets,
  roll: rollAmount,
  resolve(call) {
    const amount = totalOf(call);
    const rows = call.targets.map((target) => handOn(target).restore(target, amount));
    return { title: phrase("DT.Hand.Healed", { amount }), rows };
  },
});
