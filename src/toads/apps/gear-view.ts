import type { Context } from "../../core/sheets/shapes";
import { t } from "../../core/text";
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
    categories: Object.fromEntries(GEAR_CATEGORIES.map((id) => [id, t(`TOADS.Category.${id}`)])),
    skills: traits.precise && bySkill((skill) => t(`TOADS.Skill.${skill}.label`)),
    attacks: attackSkill !== null,
  };
}
