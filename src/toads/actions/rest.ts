import { phrase } from "../../core/foundry/text";
import { defineAction } from "../../core/road/cards/perform";
import { aCreature, type Creature } from "../models/creature";
import { deadline } from "../models/world";
import type { Stay } from "../rules";
import { rollStay, span, stayRows } from "./stay";

function resting(days: number): Stay {
  return { days, rests: true, hones: false, honingIsRest: false, festering: deadline.value.festering };
}

/** One character's rest. The date is the GM's to move. */
export const rest = defineAction<Creature, null, { days: number }>({
  id: "rest",
  game: "toads",
  actor: aCreature,
  input: { days: span },

  roll: ({ actor, input }, rollDice) => rollStay(actor, resting(input.days), rollDice),

  resolve: ({ actor, input: { days }, dice }) => ({
    title: phrase("TOADS.Rest.Title"),
    lines: [{ text: phrase("TOADS.Downtime.Days", { days }) }],
    rows: stayRows(actor, resting(days), dice),
  }),
});
