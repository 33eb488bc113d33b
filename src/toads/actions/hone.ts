import { actorOf } from "../../core/foundry/checks";
import { refuse } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import { defineAction } from "../../core/road/cards/perform";
import { ToadData, type Toad } from "../models/toad";
import { deadline } from "../models/world";
import { HONING_DAYS, type Stay } from "../rules";
import { rollStay, stayRows } from "./stay";

function honing(): Stay {
  return { days: HONING_DAYS, rests: false, hones: true, honingIsRest: false, festering: deadline.value.festering };
}

/** One toad's week of honing. The date is the GM's to move. */
export const hone = defineAction<Toad>({
  id: "hone",
  game: "toads",
  actor: actorOf(ToadData),

  async roll({ actor }, rollDice) {
    if (!actor.system.ticked.length) refuse("TOADS.Refusal.NoTicks");
    await rollStay(actor, honing(), rollDice);
  },

  resolve: ({ actor, dice }) => ({ title: phrase("TOADS.Hone.Title"), rows: stayRows(actor, honing(), dice) }),
});
