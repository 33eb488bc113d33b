import { actorAt, isItem } from "../../core/foundry/access";
import { isA } from "../../core/foundry/checks";
import { refuse } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import { cardsSince, type Card } from "../../core/road/cards/card";
import { actionOf, asRolled } from "../../core/road/cards/rolled";
import { isCost, rowsOf, type LiveRow } from "../../core/road/cards/rows";
import { cancel } from "../../core/road/changes/changes";
import { attackBy, rollToHit } from "../actions/attack";
import { rollD20 } from "../actions/d20-test";
import { DogTestRoll } from "../dice/test-roll";
import { aCreature } from "../models/creature";
import { WeaponData } from "../models/weapon";
import type { Behaviour } from "./registry";

/** The tag of a row that Solid Aura can answer. */
export const MAGICAL = "magical";

/** The tag of a row that changes no document, and yet happens to its target in the story. */
export const NARRATED = "narrated";

function stands({ state, holders }: LiveRow): boolean {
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
      const text = phrase("DOGS.Power.Row.Escapes", { title: answered.card.system.outcome.title });
      return { rows: [{ id: "answer", target: actor, text, tone: "good", changes: cancel(row) }] };
    },
  };
}

export const avoidDamage = cancelling("avoidDamage", "physical");
export const resistMagic = cancelling("resistMagic", MAGICAL);

const REROLLABLE = ["dogTest", "dogAttack", "reload"];

/** What the first roll led to: its own results, and those of cards that followed from it, such as lost HP. */
function consequences(card: Card, rerollId: string): LiveRow[] {
  const followers = cardsSince(card).filter(
    ({ id, system }) => id !== rerollId && system.answers.startsWith(card.id) && !system.voided,
  );
  return [card, ...followers].flatMap((each) => rowsOf(each)).filter((row) => !isCost(row) && stands(row));
}

/** Ruling: only the d20 is rolled again. The new result stands, and consequences follow it. */
export const reroll: Behaviour = {
  id: "reroll",
  replaces: true,
  label: "DOGS.Behaviour.reroll",
  aim: "self",
  answers(card) {
    const actor = REROLLABLE.includes(card.system.action) && actorAt(card.system.actor);
    // A blow that was dodged or undone is over, and must not land by way of a second roll.
    const over = rowsOf(card).some((row) => row.holders.length && !stands(row));
    return actor && !over ? [{ actor, row: "" }] : [];
  },
  // An attack that was rolled at nobody can still be aimed, from the card that replaces it.
  maxTargets: ({ answered }) =>
    Number(answered?.card.system.action === "dogAttack" && !answered.card.system.targets.length),
  async roll({ answered, user }, rollDice) {
    if (!answered) return;
    const { actor: then, item, dice, targets } = asRolled(answered.card, user);
    const weapon = isItem(item) && isA(item, WeaponData) ? item : null;
    if (dice.test instanceof DogTestRoll) await rollD20(dice.test.options, rollDice);
    else await rollToHit(attackBy(aCreature(then, "actor"), weapon, targets, answered.card.system.input), rollDice);
  },
  async resolve({ id, actor, answered, targets, dice, user }) {
    if (!answered) return {};
    const { card } = answered;
    if (card.system.actor !== actor.uuid || !REROLLABLE.includes(card.system.action)) refuse("DT.Refusal.Edited");
    const first = asRolled(card, user);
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
