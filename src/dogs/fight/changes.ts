import type { Change } from "../../core/changes/changes";
import { nameOf } from "../../core/documents/access";
import { comingRound, fighterIn, fightOf, markOn, setMark, stateOf, type Standing } from "../../core/fights/fight";
import { refuse } from "../../core/refusal";
import { phrase, type Phrase } from "../../core/text";

/** The words and changes of a card's row. */
interface Hurry {
  text: Phrase;
  changes: Change[];
}

type Boon = "first" | "twice";

export function hasBoon(fight: Standing, boon: Boon, id: string | null): boolean {
  return markOn(fight, [boon, comingRound(fight), id]) !== "";
}

/** Our ruling: used too late for this round, it counts for the next. */
function hurry(actor: Actor.Implementation, boon: Boon): Hurry {
  const name = nameOf(actor);
  const fight = fightOf(actor) ?? refuse("DT.Fight.Refusal.NotIn", { name });
  const id = fighterIn(fight, actor)?.id ?? "";
  const { done, acting } = stateOf(fight);
  const tooLate = done.includes(id) || (boon === "first" && acting === id);
  const round = comingRound(fight) + Number(tooLate);
  return {
    text: phrase(`DOGS.Fight.Row.${boon}`, { round }),
    changes: [setMark(fight, [boon, round, id], "yes", phrase(`DOGS.Fight.Already.${boon}`, { name, round }))],
  };
}

/** Swift. It refuses outside a fight. */
export function goFirst(actor: Actor.Implementation): Hurry {
  return hurry(actor, "first");
}

/** Haste. It refuses outside a fight. */
export function goTwice(actor: Actor.Implementation): Hurry {
  return hurry(actor, "twice");
}
