import { combatantIn, combatOf, setMark } from "../../core/features/combat/model";
import { nameOf } from "../../core/foundry/access";
import { refuse } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import type { Row } from "../../core/road/cards/outcome";
import { defineAction } from "../../core/road/cards/perform";
import { exitMark } from "../combat/sides";
import { aCreature, type Creature } from "../models/creature";
import { preciseDice, rollPool, sumOf, testOutcome } from "./pool";

/** Our ruling: flight is a Flee test, and any success leaves the fight. */
export const flee = defineAction<Creature, null, { precise: number }>({
  id: "flee",
  game: "toads",
  actor: aCreature,
  input: { precise: preciseDice },
  roll: ({ actor, input }, rollDice) => rollPool({ actor, skill: "flee", ...input }, rollDice),

  resolve(call) {
    const { actor } = call;
    const combat = combatOf(actor) ?? refuse("DT.Fight.Refusal.NotIn", { name: nameOf(actor) });
    const leaving = setMark(combat, exitMark(combatantIn(combat, actor)?.id ?? null), "fled");
    const row = { id: "flight", target: actor };
    const flight: Row = sumOf(call)
      ? { ...row, text: phrase("TOADS.Fight.GetsAway"), tone: "good", changes: [leaving] }
      : { ...row, text: phrase("TOADS.Fight.Cornered"), tone: "bad" };
    const test = testOutcome(call, "flee");
    return { ...test, rows: [flight, ...test.rows] };
  },
});
