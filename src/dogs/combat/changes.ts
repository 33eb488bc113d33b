import {
  combatantIn,
  combatOf,
  comingRound,
  markOn,
  setMark,
  stateOf,
  type Standing,
} from "../../core/features/combat/model";
import { nameOf } from "../../core/foundry/access";
import { refuse } from "../../core/foundry/refusal";
import { phrase, type Phrase } from "../../core/foundry/text";
import type { Change } from "../../core/road/changes/changes";

/** The words and changes of a card's row. */
interface Hurry {
  text: Phrase;
  changes: Change[];
}

type Boon = "first" | "twice";

export function hasBoon(combat: Standing, boon: Boon, id: string | null): boolean {
  return markOn(combat, [boon, comingRound(combat), id]) !== "";
}

/** Our ruling: used too late for this round, it counts for the next. */
function hurry(actor: Actor.Implementation, boon: Boon): Hurry {
  const name = nameOf(actor);
  const combat = combatOf(actor) ?? refuse("DT.Fight.Refusal.NotIn", { name });
  const id = combatantIn(combat, actor)?.id ?? "";
  const { done, acting } = stateOf(combat);
  const tooLate = done.includes(id) || (boon === "first" && acting === id);
  const round = comingRound(combat) + Number(tooLate);
  return {
    text: phrase(`DOGS.Fight.Row.${boon}`, { round }),
    changes: [setMark(combat, [boon, round, id], "yes", phrase(`DOGS.Fight.Already.${boon}`, { name, round }))],
  };
}

/** Swift. It refuses outside a combat. */
export function goFirst(actor: Actor.Implementation): Hurry {
  return hurry(actor, "first");
}

/** Haste. It refuses outside a combat. */
export function goTwice(actor: Actor.Implementation): Hurry {
  return hurry(actor, "twice");
}
