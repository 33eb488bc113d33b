import type { CharacterMaker } from "../../core/features/creation/makers";
import { aName, die, drawLine, drawName, packItem } from "../../core/features/creation/sources";
import { copiesOf } from "../../core/features/items/copies";
import { oneOf, optional, shape, text, whole } from "../../core/foundry/checks";
import { refuse } from "../../core/foundry/refusal";
import { bySkill, GEAR_CATEGORIES } from "../rules";
import { isLegalSpread, randomToad, STARTING_GEAR, type NewToad } from "../rules/creation";

export const LONGEST_REASON = 500;

export interface ToadChoices extends NewToad {
  name: string;
  reason: string;
}

const checkChoices = shape<ToadChoices>({
  name: aName,
  reason: optional(text(LONGEST_REASON), ""),
  skills: shape(bySkill(() => whole(1, 3))),
  weapon: oneOf(STARTING_GEAR.weapon),
  defence: oneOf(STARTING_GEAR.defence),
  tool: oneOf(STARTING_GEAR.tool),
});

export const toadMaker: CharacterMaker<ToadChoices> = {
  async randomChoices() {
    const [name, reason] = await Promise.all([
      drawName("player-tables", "toads-names"),
      drawLine("player-tables", "toads-reasons"),
    ]);
    return { ...randomToad(die), name, reason };
  },

  legalChoices(given) {
    const choices = checkChoices(given, "choices");
    return isLegalSpread(choices.skills) ? choices : refuse("TOADS.Builder.Spread");
  },

  async characterFrom(choices) {
    const { name, reason, skills } = choices;
    const gear = await Promise.all(GEAR_CATEGORIES.map((list) => packItem("toads-gear", choices[list])));
    const system = { reason, skills: bySkill((skill) => ({ value: skills[skill] })) };
    return { type: "toad", name, system, items: copiesOf(gear) };
  },
};
