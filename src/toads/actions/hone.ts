import { actorOf } from "../../core/foundry/checks";
import { refuse } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import { defineAction } from "../../core/road/cards/perform";
import { ToadData, type Toad } from "../models/toad";
import { honingRows, rollHoning } from "./stay";

/** One toad's week of honing. The date is the GM's to move. */
export const hone = defineAction<Toad>({
  id: "hone",
  game: "toads",
  actor: actorOf(ToadData),

  async roll({ actor }, rollDice) {
    if (!actor.system.ticked.length) refuse("TOADS.Refusal.NoTicks");
    await rollHoning(actor, rollDice);
  },

  resolve: ({ actor, dice }) => ({ title: phrase("TOADS.Hone.Title"), rows: honingRows(actor, dice) }),
});
