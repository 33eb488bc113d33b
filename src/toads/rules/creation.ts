import { drawFrom, pickFrom, type Die } from "../../core/rules/chance";
import type { GearCategory } from "./gear";
import { bySkill, SKILLS, type Skill } from "./skills";

export const SPREAD = [3, 3, 2, 2, 2, 1, 1, 1, 1] as const;
export const STARTING_VALUES = [1, 2, 3] as const;

/** The slugs of the three lists. A toad starts with one item from each. */
export const STARTING_GEAR = {
  weapon: ["scythe", "spear", "pickaxe", "doppelhander", "blunderbuss", "musket"],
  defence: ["fused-platemail", "heavy-furs", "brigandine-armour", "strap-and-padding", "beartrap", "ghillie-suit"],
  tool: ["aerosol", "chalk", "lodestone", "glowing-lichen", "pitons", "trail-mix"],
} as const satisfies Record<GearCategory, readonly string[]>;

export type SkillValues = Record<Skill, number>;

export interface NewToad extends Record<GearCategory, string> {
  skills: SkillValues;
}

export function placesAt(value: number): number {
  return SPREAD.filter((each) => each === value).length;
}

export function skillsAt(skills: SkillValues, value: number): number {
  return SKILLS.filter((skill) => skills[skill] === value).length;
}

export function isLegalSpread(skills: SkillValues): boolean {
  return STARTING_VALUES.every((value) => skillsAt(skills, value) === placesAt(value));
}

export function randomToad(die: Die): NewToad {
  const values = drawFrom(SPREAD, SPREAD.length, die);
  return {
    skills: bySkill((skill) => values[SKILLS.indexOf(skill)] ?? 1),
    weapon: pickFrom(STARTING_GEAR.weapon, die),
    defence: pickFrom(STARTING_GEAR.defence, die),
    tool: pickFrom(STARTING_GEAR.tool, die),
  };
}
