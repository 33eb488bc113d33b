import { addCopy } from "../../core/features/items/copies";
import { isItem } from "../../core/foundry/access";
import { text } from "../../core/foundry/checks";
import { refuse } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import { defineAction } from "../../core/road/cards/perform";
import { aCreature } from "../models/creature";

/** A skill is known by its slug, since two of them share a name. */
export function knowsSkill(actor: Actor.Implementation, skill: Item.Implementation): boolean {
  const slugOf = (item: Item.Implementation): unknown => foundry.utils.getProperty(item, "system.slug") || item.name;
  return actor.items.some((item) => item.type === "skill" && slugOf(item) === slugOf(skill));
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
    const text = phrase("DOGS.Level.Learns", { name: skill.name });
    return {
      title: phrase("DOGS.Level.Learn"),
      rows: [{ id: "skill", target: actor, text, tone: "good", changes: addCopy(actor, skill) }],
    };
  },
});
