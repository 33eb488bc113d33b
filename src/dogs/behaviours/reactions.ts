import { actorAt } from "../../core/foundry/access";
import { refuse } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import type { Card } from "../../core/road/cards/card";
import { rowsOf, type LiveRow } from "../../core/road/cards/rows";
import { cancel } from "../../core/road/changes/changes";
import type { Behaviour } from "./registry";

/** The tag of a row that Solid Aura can answer. */
export const MAGICAL = "magical";

/** The tag of a row that changes no document, and yet happens to its target in the story. */
export const NARRATED = "narrated";

export function stands({ state, holders }: LiveRow): boolean {
  return holders.length > 0 && (state === "applied" || state === "waiting");
}

/** Takes back one row that is aimed at its user, whether or not it has been applied. */
function cancelling(id: string, tag: string): Behaviour {
  const tagged = (card: Card): LiveRow[] => rowsOf(card).filter(({ tags }) => tags.includes(tag));
  return {
    id,
    label: `DOGS.Behaviour.${id}`,
    aim: "self",
    answers: (card) =>
      tagged(card).flatMap((row) => {
        const actor = (stands(row) || row.tags.includes(NARRATED)) && actorAt(row.target);
        return actor ? { actor, row: row.id } : [];
      }),
    resolve({ actor, answered }) {
      if (!answered) return {};
      const row = tagged(answered.card).find(({ id, target }) => id === answered.row && target === actor.uuid);
      if (!row) refuse("DT.Refusal.NoLongerApplies");
      const title = answered.card.isContentVisible ? answered.card.system.outcome.title : phrase("DOGS.Attack.Bare");
      const text = phrase("DOGS.Power.Row.Escapes", { title });
      return { rows: [{ id: "answer", target: actor, text, tone: "good", changes: cancel(row) }] };
    },
  };
}

export const avoidDamage = cancelling("avoidDamage", "physical");
export const resistMagic = cancelling("resistMagic", MAGICAL);
