import { defineAction } from "../../core/cards/perform";
import { actorOf } from "../../core/checks";
import { refuse } from "../../core/refusal";
import { phrase } from "../../core/text";
import { ToadData, type Toad } from "../models/toad";
import { castHoning, honingRows } from "./stay";

/** One toad's week of honing. The date is the GM's to move. */
export const hone = defineAction<Toad>({
  id: "hone",
  game: "toads",
  actor: actorOf(ToadData),

  async roll({ actor }, cast) {
    if (!actor.system.ticked.length) refuse("TOADS.Refusal.NoTicks");
    await castHoning(actor, cast);
  },

  resolve: ({ actor, dice }) => ({ title: phrase("TOADS.Hone.Title"), rows: honingRows(actor, dice) }),
});
