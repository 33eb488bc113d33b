import type { Outcome } from "../../core/cards/outcome";
import { defineAction } from "../../core/cards/perform";
import { text, whole } from "../../core/checks";
import { fightAt, setMark } from "../../core/fights/fight";
import { LARGEST } from "../../core/models/fields";
import { phrase } from "../../core/text";
import { lookUp } from "../rules";
import { INITIATIVE_TABLE } from "../rules/turn-order";

/** One d6 for the round. The fight keeps the result, so nothing but undoing this card rolls it again. */
export const initiative = defineAction({
  id: "initiative",
  game: "toads",
  mode: "public",
  input: { fight: text(), round: whole(1, LARGEST) },
  roll: (_, cast) => cast("side", new Roll("1d6")),

  resolve({ input: { fight, round }, dice }): Outcome {
    const first = lookUp(INITIATIVE_TABLE, dice.side?.total ?? 0);
    const changes = [setMark(fightAt(fight), ["first", round], first)];
    return {
      title: phrase("TOADS.Fight.Initiative", { round }),
      verdict: phrase(`TOADS.Fight.First.${first}`),
      tone: first === "toads" ? "good" : "bad",
      // As a cost it waits for nobody's approval, since the round cannot go on without it.
      rows: [{ id: "first", text: phrase("TOADS.Fight.SetsOrder"), timing: "cost", changes }],
    };
  },
});
