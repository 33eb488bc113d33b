import { text } from "../../core/foundry/checks";
import { refuse } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import { defineAction } from "../../core/road/cards/perform";
import { asPool, ToadPoolRoll } from "../dice/toad-pool-roll";
import { aCreature, type Creature } from "../models/creature";
import { afterFestering, festers, poolFor } from "../rules";
import { ageWound, woundName } from "./wounds";

/** Our ruling: always three dice, however many wounds there are. */
export function festeringRoll(value: number): ToadPoolRoll {
  return ToadPoolRoll.fromPool(poolFor(value, 0));
}

/** Rolls a wound of poison or disease again, whenever the GM sees fit. */
export const fester = defineAction<Creature, null, { wound: string }>({
  id: "fester",
  gmOnly: true,
  game: "toads",
  actor: aCreature,
  input: { wound: text() },

  async roll({ actor, input }, rollDice) {
    const wound = actor.system.woundAt(input.wound) ?? refuse("TOADS.Refusal.NoWound");
    if (!festers(wound)) refuse("TOADS.Refusal.NotPersistent");
    await rollDice("pool", festeringRoll(wound.value));
  },

  resolve({ actor, input, dice }) {
    const roll = asPool(dice.pool) ?? refuse("DT.Refusal.Edited");
    const wound = actor.system.woundAt(input.wound) ?? refuse("TOADS.Refusal.NoWound");
    const after = afterFestering(wound, roll.faces);
    const text = phrase(after ? "TOADS.Fester.Becomes" : "TOADS.Mend.Mended", {
      wound: woundName(wound),
      value: roll.sum,
    });
    const tone = roll.sum < roll.skill ? "good" : "bad";
    return {
      title: phrase("TOADS.Fester.Title"),
      rows: [{ id: "wound", target: actor, text, tone, changes: ageWound(actor, wound, after) }],
    };
  },
});
