import { copiesOf } from "../../core/features/items/copies";
import { isItem, nameOf } from "../../core/foundry/access";
import { text } from "../../core/foundry/checks";
import { Refusal, refuse } from "../../core/foundry/refusal";
import { phrase, t, type Phrase } from "../../core/foundry/text";
import { defineAction } from "../../core/road/cards/perform";
import { add } from "../../core/road/changes/changes";
import { aCreature } from "../models/creature";

/** Two of the game's skills share a name, and a renamed copy of one keeps its slug, so both count. */
const IDENTITY = ["type", "name", "system.slug"];

export function knowsSkill(actor: Actor.Implementation, skill: Item.Implementation): boolean {
  const { getProperty } = foundry.utils;
  return actor.items.some((item) => IDENTITY.every((path) => getProperty(item, path) === getProperty(skill, path)));
}

/** A second copy would bring a second set of uses. Blank skills may be many, since they have yet to be named. */
export function knownAlready(skill: Item.Implementation, actor: Actor.Implementation): Phrase | null {
  const isKnown = skill.name !== t("TYPES.Item.skill") && knowsSkill(actor, skill);
  return isKnown ? phrase("DOGS.Refusal.Known", { name: nameOf(actor), skill: skill.name }) : null;
}

/** Copies a skill, named by its UUID, from a compendium or the world onto a sheet. */
export const learnSkill = defineAction({
  id: "learnSkill",
  game: "dogs",
  actor: aCreature,
  input: { skill: text() },
  async resolve({ actor, input, user }) {
    const skill: unknown = await fromUuid(input.skill);
    if (!isItem(skill) || skill.type !== "skill" || !skill.testUserPermission(user, "LIMITED")) {
      refuse("DOGS.Refusal.NoSkill");
    }
    const objection = knownAlready(skill, actor);
    if (objection) throw new Refusal(objection);
    // Applied late, it takes the place of a copy that has arrived meanwhile.
    const same = IDENTITY.map((path) => ({ path, value: foundry.utils.getProperty(skill, path) }));
    const changes = copiesOf([skill], actor.items.contents).map((copy) => add(actor, "Item", copy, [same]));
    const text = phrase("DOGS.Level.Learns", { name: skill.name });
    return {
      title: phrase("DOGS.Level.Learn"),
      rows: [{ id: "skill", target: actor, text, tone: "good", changes }],
    };
  },
});
