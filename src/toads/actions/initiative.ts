import { combatAt, markKey } from "../../core/features/combat/model";
import { text, whole } from "../../core/foundry/checks";
import { LARGEST } from "../../core/foundry/fields";
import { phrase } from "../../core/foundry/text";
import type { Outcome } from "../../core/road/cards/outcome";
import { defineAction } from "../../core/road/cards/perform";
import { lookUp } from "../rules";
import { swap } from "../../core/road/changes/changes";
import { INITIATIVE_TABLE } from "../rules/turn-order";

/** One d6 for the round. The fight keeps the result, so nothing but undoing this card rolls it again. */
export const initiative = defineAction({
  id: "initiative",
  game: "toads",
  mode: "public",
  input: { fight: text(), round: whole(1, LARGEST) },
  roll: (_, rollDice) => rollDice("side", new Roll("1d6")),

  resolve({ input: { fight: combat, round }, dice }): Outcome {
    const first = lookUp(INITIATIVE_TABLE, dice.side?.total ?? 0);
    const changes = [swap(combatAt(combat), `marks.${markKey(["first", round])}`, undefined, first)];
    return {
      title: phrase("TOADS.Fight.Initiative", { round }),
      verdict: phrase(`TOADS.Fight.First.${first}`),
      tone: first === "toads" ? "good" : "bad",
      // As a cost it waits for nobody's approval, since the round cannot go on without it.
      rows: [{ id: "first", text: phrase("TOADS.Fight.SetsOrder"), timing: "cost", changes }],
    };
  },
});
