import { defineAction } from "../../core/cards/perform";
import { optional, text } from "../../core/checks";
import { refuse } from "../../core/refusal";
import { phrase } from "../../core/text";
import { typedRoll } from "../dice/formula";
import { aCreature, hurt, PHYSICAL_DAMAGE } from "./changes";

/** What a failure costs unless the referee names another amount. */
export const USUAL_COST = "d6";

/** The HP that a failed test costs: a number or a formula. */
export const loseHp = defineAction({
  id: "loseHp",
  game: "dogs",
  actor: aCreature,
  input: { amount: optional(text(), USUAL_COST) },
  roll: ({ actor, input }, cast) =>
    cast(
      "cost",
      typedRoll(input.amount, actor.getRollData()) ?? refuse("DOGS.Refusal.Formula", { formula: input.amount }),
      { label: phrase("DOGS.Attack.Damage") },
    ),
  resolve({ actor, dice }) {
    const damage = Math.max(Math.floor(dice.cost?.total ?? 0), 0);
    const text = phrase("DOGS.Attack.Takes", { damage });
    return {
      title: phrase("DOGS.Cost.Title"),
      rows: [{ id: "cost", target: actor, text, tone: "bad", changes: hurt(actor, damage), tags: PHYSICAL_DAMAGE }],
    };
  },
});
