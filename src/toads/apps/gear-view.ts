import { labelsOf, say } from "../../core/foundry/text";
import type { Context } from "../../core/windows/shapes";
import { skillName } from "../actions/pool";
import type { GearData } from "../models/gear";
import { gearTags } from "../models/gear-tags";
import { bySkill, GEAR_CATEGORIES } from "../rules";

export function tagView(id: string): { id: string; label: string; hint: string } {
  const { label = id, hint = "TOADS.Gear.UnknownTag" } = gearTags.get(id) ?? {};
  return { id, label: game.i18n.localize(label), hint: hint && game.i18n.localize(hint) };
}

export function gearView({ tags, traits, attackSkill }: GearData): Context {
  return {
    tags: [...new Set([...gearTags.keys(), ...tags])].map((id) => ({ ...tagView(id), on: tags.has(id) })),
    categories: labelsOf(GEAR_CATEGORIES, "TOADS.Category"),
    skills: traits.precise && bySkill((skill) => say(skillName(skill))),
    attacks: attackSkill !== null,
  };
}
