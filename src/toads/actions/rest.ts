import { defineAction } from "../../core/cards/perform";
import { refuse } from "../../core/refusal";
import { phrase } from "../../core/text";
import { aCreature, type Creature } from "../models/creature";
import { deadline } from "../models/world";
import type { Stay } from "../rules";
import { castStay, span, stayRows } from "./stay";

function resting(days: number): Stay {
  return { days, rests: true, hones: false, honingIsRest: false, festering: deadline.value.festering };
}

/** One character's rest. The date is the GM's to move. */
export const rest = defineAction<Creature, null, { days: number }>({
  id: "rest",
  game: "toads",
  actor: aCreature,
  input: { days: span },

  async roll({ actor, input }, cast) {
    if (actor.system.dead) refuse("TOADS.Refusal.Dead", { name: actor.name });
    await castStay(actor, resting(input.days), cast);
  },

  resolve: ({ actor, input: { days }, dice }) => ({
    title: phrase("TOADS.Rest.Title"),
    lines: [{ text: phrase("TOADS.Downtime.Days", { days }) }],
    rows: stayRows(actor, resting(days), dice),
  }),
});
