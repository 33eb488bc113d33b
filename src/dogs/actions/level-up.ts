import { defineAction } from "../../core/cards/perform";
import { adjust } from "../../core/changes/changes";
import { actorOf } from "../../core/checks";
import { phrase, type Phrase } from "../../core/text";
import { facesOf, formulaOf } from "../dice/formula";
import { DogData } from "../models/dog";
import { HP_DIE, hpBonus, milestoneOf } from "../rules";

/** The deed that takes a dog from this level to the next. */
export function milestoneAt(level: number): Phrase {
  return phrase(`DOGS.Level.Milestone.${milestoneOf(level) ?? "beyond"}`);
}

/** Ruling: the new HP is added to current HP as well as to the maximum. */
export const levelUp = defineAction({
  id: "levelUp",
  game: "dogs",
  actor: actorOf(DogData),
  roll: ({ actor }, cast) =>
    cast("hp", new Roll(formulaOf(`1d${HP_DIE}`, hpBonus(actor.system.scores.con))), { label: phrase("DOGS.Hp") }),
  resolve({ actor, dice }) {
    const [face = 1] = dice.hp ? facesOf(dice.hp) : [];
    const hp = Math.min(face, HP_DIE) + hpBonus(actor.system.scores.con);
    const level = actor.system.level + 1;
    const changes = [adjust(actor, "level", 1), adjust(actor, "hp.max", hp), adjust(actor, "hp.value", hp)];
    return {
      title: phrase("DOGS.Level.Up"),
      verdict: phrase("DOGS.Level.Reached", { level }),
      tone: "good",
      lines: [{ text: phrase("DOGS.Level.Next", { deed: milestoneAt(level) }) }],
      rows: [{ id: "level", target: actor, text: phrase("DOGS.Level.Gains", { hp }), tone: "good", changes }],
    };
  },
});
