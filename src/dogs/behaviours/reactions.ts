import { cardsSince, type Card } from "../../core/cards/card";
import { actionOf, playedOn } from "../../core/cards/played";
import { isCost } from "../../core/cards/resolve";
import { rowsOf, type LiveRow } from "../../core/cards/rows";
import { cancel } from "../../core/changes/changes";
import { isA } from "../../core/checks";
import { actorAt, itemAt } from "../../core/documents/access";
import { refuse } from "../../core/refusal";
import { phrase } from "../../core/text";
import { attackBy, castToHit } from "../actions/attack";
import { castD20 } from "../actions/d20-test";
import { DogTestRoll } from "../dice/test-roll";
import { WeaponData } from "../models/weapon";
import type { Conduct } from "./registry";

/** The tag of a row that Solid Aura can answer. */
export const MAGICAL = "magical";

/** The tag of a row that changes no document, and yet happens to its target in the story. */
export const NARRATED = "narrated";

function stands({ state, holders }: LiveRow): boolean {
  return holders.length > 0 && (state === "applied" || state === "waiting");
}

/** Takes back one row that is aimed at its user, whether or not it has been applied. */
function cancelling(tag: string): Conduct {
  const tagged = (card: Card): LiveRow[] => rowsOf(card).filter(({ tags }) => tags.includes(tag));
  return {
    answers: (card) =>
      tagged(card).flatMap((row) => {
        const actor = (stands(row) || row.tags.includes(NARRATED)) && actorAt(row.target);
        return actor ? { actor, row: row.id } : [];
      }),
    resolve({ actor, answered }) {
      if (!answered) return {};
      const row = tagged(answered.card).find(({ id, target }) => id === answered.row && target === actor.uuid);
      if (!row) refuse("DT.Refusal.NoLongerApplies");
      const text = phrase("DOGS.Power.Row.Escapes", { title: answered.card.system.outcome.title });
      return { rows: [{ id: "answer", target: actor, text, tone: "good", changes: cancel(row) }] };
    },
  };
}

export const avoidDamage = cancelling("physical");
export const resistMagic = cancelling(MAGICAL);

const REROLLABLE = ["dogTest", "dogAttack", "reload"];

/** What the first roll led to: its own results, and those of cards that followed from it, such as lost HP. */
function consequences(card: Card, rerollId: string): LiveRow[] {
  const followers = cardsSince(card).filter(
    ({ id, system }) => id !== rerollId && system.answers.startsWith(card.id) && !system.voided,
  );
  return [card, ...followers].flatMap(rowsOf).filter((row) => !isCost(row) && stands(row));
}

/** Ruling: only the d20 is rolled again. The new result stands, and consequences follow it. */
export const reroll: Conduct = {
  answers(card) {
    const actor = REROLLABLE.includes(card.system.action) && actorAt(card.system.actor);
    // A blow that was dodged or undone is over, and must not land by way of a second roll.
    const over = rowsOf(card).some((row) => row.holders.length && !stands(row));
    return actor && !over ? [{ actor, row: "" }] : [];
  },
  // An attack that was rolled at nobody can still be aimed, from the card that replaces it.
  maxTargets: ({ answered }) =>
    Number(answered?.card.system.action === "dogAttack" && !answered.card.system.targets.length),
  async roll({ actor, answered }, cast) {
    if (!answered) return;
    const { dice, targets } = playedOn(answered.card);
    const { item, input } = answered.card.system;
    const weapon = itemAt(item);
    if (dice.test instanceof DogTestRoll) await castD20(dice.test.options, cast);
    else await castToHit(attackBy(actor, isA(weapon, WeaponData) ? weapon : null, targets, input), cast);
  },
  async resolve({ id, actor, answered, targets, dice }) {
    if (!answered) return {};
    const { card } = answered;
    if (card.system.actor !== actor.uuid || !REROLLABLE.includes(card.system.action)) refuse("DT.Refusal.Edited");
    const first = playedOn(card);
    const again = await actionOf(card).resolve({
      ...first,
      id,
      targets: [...first.targets, ...targets],
      dice: { ...first.dice, ...dice },
    });
    const takenBack = {
      id: "answer",
      text: phrase("DOGS.Power.Row.Rerolled", { title: again.title }),
      changes: consequences(card, id).flatMap(cancel),
    };
    return { ...again, rows: [takenBack, ...(again.rows ?? []).filter((row) => !isCost(row))] };
  },
};
