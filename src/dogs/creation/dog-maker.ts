import type { CharacterMaker } from "../../core/features/creation/makers";
import { aName, die, drawName, packItem, packItems } from "../../core/features/creation/sources";
import { copiesOf } from "../../core/features/items/copies";
import { isA, listOf, oneOf, shape, text, whole, type ItemOf } from "../../core/foundry/checks";
import { refuse } from "../../core/foundry/refusal";
import { SkillData } from "../models/skill";
import { BODY_TIERS, byAttribute, SHIELD_TIERS } from "../rules";
import {
  ARMOUR_SLUGS,
  COINS_PER_PIP,
  randomDog,
  ROLLED,
  STARTING_WEAPONS,
  startingHp,
  type NewDog,
} from "../rules/creation";
import { houseRules } from "../settings";

export interface DogChoices extends NewDog {
  name: string;
}

const rolled = whole(ROLLED.min, ROLLED.max);

const checkChoices = shape<DogChoices>({
  name: aName,
  scores: shape(byAttribute(() => rolled)),
  purse: rolled,
  weapon: oneOf(STARTING_WEAPONS),
  body: oneOf(BODY_TIERS),
  shield: oneOf(SHIELD_TIERS),
  skills: listOf(text()),
});

let skills: Promise<ItemOf<SkillData>[]> | undefined;

/** Read once, since the builder asks at every keystroke. */
export function startingSkills(): Promise<ItemOf<SkillData>[]> {
  return (skills ??= packItems("dogs-skills").then((items) => items.filter((item) => isA(item, SkillData))));
}

async function skillSlugs(): Promise<string[]> {
  return (await startingSkills()).map(({ system }) => system.slug);
}

export const dogMaker: CharacterMaker<DogChoices> = {
  async randomChoices() {
    const [name, slugs] = await Promise.all([drawName("player-tables", "dogs-names"), skillSlugs()]);
    return { ...randomDog(slugs, houseRules().startingSkills, die), name };
  },

  async legalChoices(given) {
    const choices = checkChoices(given, "choices");
    const picked = [...new Set(listOf(oneOf(await skillSlugs()))(choices.skills, "skills"))];
    const due = houseRules().startingSkills;
    if (picked.length !== due) refuse("DOGS.Builder.SkillsDue", { due, picked: picked.length });
    return { ...choices, skills: picked };
  },

  async characterFrom({ name, scores, purse, weapon, body, shield, skills: picked }) {
    const slugs = [weapon, ARMOUR_SLUGS[body], ARMOUR_SLUGS[shield]].flatMap((slug) => slug ?? []);
    const kit = await Promise.all(slugs.map((slug) => packItem("dogs-equipment", slug)));
    const known = (await startingSkills()).filter(({ system }) => picked.includes(system.slug));
    const level = houseRules().startingLevel;
    const hp = startingHp(level, scores.con, die);
    const attributes = byAttribute((attribute) => ({ value: scores[attribute] }));
    const system = { level, attributes, hp: { value: hp, max: hp }, coins: purse * COINS_PER_PIP };
    return { type: "dog", name, system, items: copiesOf([...kit, ...known]) };
  },
};
