import { nameOf } from "../../core/foundry/access";
import type { Check } from "../../core/foundry/checks";
import { idOf } from "../../core/foundry/ids";
import { ArgumentError, refuse } from "../../core/foundry/refusal";
import { phrase, type Phrase } from "../../core/foundry/text";
import type { RolledCall, RollDice } from "../../core/road/cards/action";
import type { Row } from "../../core/road/cards/outcome";
import { adjust, set } from "../../core/road/changes/changes";
import { asPool } from "../dice/toad-pool-roll";
import type { Creature, ListedWound } from "../models/creature";
import { isToad, type Toad } from "../models/toad";
import {
  completesHoning,
  courseOf,
  honingImproves,
  LONGEST_SPAN,
  readSpan,
  restNeeded,
  SKILLS,
  type Stay,
} from "../rules";
import { festeringRoll } from "./fester";
import { skillName } from "./pool";
import { ageWound, gettingUp, woundName } from "./wounds";

/** What some days do to one character. Resting, honing and the party's downtime are all made of this. */

type Dice = RolledCall["dice"];

export const span: Check<number> = (value, name) => {
  const days = typeof value === "string" || typeof value === "number" ? readSpan(value) : null;
  if (days === null) throw new ArgumentError(name, phrase("DT.Argument.Whole", { min: 1, max: LONGEST_SPAN }));
  return days;
};

function dieName(actor: Creature, subject: string, turn = 0): string {
  return `${idOf(actor.uuid, subject)}-${turn}`;
}

export async function rollStay(actor: Creature, stay: Stay, rollDice: RollDice): Promise<void> {
  if (actor.system.isDead || actor.system.owesAnything) return;
  for (const wound of actor.system.woundList) {
    const course = courseOf(wound, stay);
    for (let step = course.next(), turn = 0; !step.done; turn++) {
      const label = phrase("TOADS.Fester.Day", { name: nameOf(actor), day: turn + 1 });
      const roll = await rollDice(dieName(actor, wound.id, turn), festeringRoll(step.value), { label, about: actor });
      step = course.next(roll.faces);
    }
  }
  if (isToad(actor) && completesHoning(stay)) await rollHoning(actor, rollDice);
}

async function rollHoning(toad: Toad, rollDice: RollDice): Promise<void> {
  for (const skill of toad.system.ticked) {
    const label = phrase("TOADS.Hone.Die", {
      name: nameOf(toad),
      skill: skillName(skill),
      value: toad.system.ownSkill(skill),
    });
    await rollDice(dieName(toad, skill), new Roll("1d6"), { label, about: toad });
  }
}

/** Our ruling: no day passes for someone who owes the death table anything. */
export function stayRows(actor: Creature, stay: Stay, dice: Dice): Row[] {
  if (actor.system.isDead) return [];
  if (actor.system.owesAnything)
    return [{ id: idOf(actor.uuid), target: actor, text: phrase("TOADS.Downtime.Held"), tone: "bad" }];
  const wounds = actor.system.woundList.flatMap((wound) => woundRows(actor, wound, stay, dice));
  return [...wounds, ...gettingUp(actor), ...(isToad(actor) ? honingRows(actor, dice) : [])];
}

/** What the card's dice leave of a wound.  */
function replay(actor: Creature, wound: ListedWound, stay: Stay, dice: Dice): ListedWound | null {
  const course = courseOf(wound, stay);
  let step = course.next();
  for (let turn = 0; !step.done; turn++) {
    const roll = asPool(dice[dieName(actor, wound.id, turn)]) ?? refuse("DT.Refusal.Edited");
    step = course.next(roll.faces);
  }
  // The moment for a free Recover has passed.
  return step.value && { ...step.value, fight: "" };
}

function woundRows(actor: Creature, wound: ListedWound, stay: Stay, dice: Dice): Row[] {
  const after = wound.circled ? wound : replay(actor, wound, stay, dice);
  const changes = ageWound(actor, wound, after);
  const row: Row = { id: idOf(actor.uuid, wound.id), target: actor, text: progress(wound, after), changes };
  return changes.length ? [after ? row : { ...row, tone: "good" }] : [];
}

function progress(before: ListedWound, after: ListedWound | null): Phrase {
  const wound = woundName(before);
  if (!after) return phrase("TOADS.Mend.Mended", { wound });
  const now = phrase(after.value === before.value ? "TOADS.Mend.Stays" : "TOADS.Fester.Becomes", {
    wound,
    value: after.value,
  });
  return phrase("TOADS.Rest.Progress", { now, days: restNeeded(after) });
}

function honingRows(toad: Toad, dice: Dice): Row[] {
  const rolled = SKILLS.filter((skill) => dice[dieName(toad, skill)]);
  if (!rolled.length) return [];
  const { system } = toad;
  const improved = rolled.filter((skill) =>
    honingImproves(dice[dieName(toad, skill)]?.total ?? 0, system.ownSkill(skill)),
  );
  const gains = improved.map((skill) =>
    phrase("TOADS.Hone.Gain", { skill: skillName(skill), value: system.ownSkill(skill) + 1 }),
  );
  const changes = [
    ...rolled.map((skill) => set(toad, `skills.${skill}.ticked`, false, phrase("TOADS.Refusal.NoTicks"))),
    ...improved.map((skill) => adjust(toad, system.skillStore(skill).path, 1)),
  ];
  const text = phrase(gains.length ? "TOADS.Hone.Improves" : "TOADS.Hone.Nothing", { gains });
  return [{ id: idOf(toad.uuid, "honing"), target: toad, text, tone: gains.length ? "good" : "mixed", changes }];
}
