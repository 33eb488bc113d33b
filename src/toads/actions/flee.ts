import type { Row } from "../../core/cards/outcome";
import { defineAction } from "../../core/cards/perform";
import { nameOf } from "../../core/documents/access";
import { fighterIn, fightOf, setMark } from "../../core/fights/fight";
import { refuse } from "../../core/refusal";
import { phrase } from "../../core/text";
import { exitMark } from "../fight/sides";
import { aCreature, type Creature } from "../models/creature";
import { castPool, preciseDice, sumOf, testOutcome } from "./pool";

/** Our ruling: flight is a Flee test, and any success leaves the fight. */
export const flee = defineAction<Creature, null, { precise: number }>({
  id: "flee",
  game: "toads",
  actor: aCreature,
  input: { precise: preciseDice },
  roll: ({ actor, input }, cast) => castPool({ actor, skill: "flee", ...input }, cast),

  resolve(played) {
    const { actor } = played;
    const fight = fightOf(actor) ?? refuse("DT.Fight.Refusal.NotIn", { name: nameOf(actor) });
    const leaving = setMark(fight, exitMark(fighterIn(fight, actor)?.id ?? null), "fled");
    const row = { id: "flight", target: actor };
    const flight: Row = sumOf(played)
      ? { ...row, text: phrase("TOADS.Fight.GetsAway"), tone: "good", changes: [leaving] }
      : { ...row, text: phrase("TOADS.Fight.Cornered"), tone: "bad" };
    const test = testOutcome(played, "flee");
    return { ...test, rows: [flight, ...test.rows] };
  },
});
