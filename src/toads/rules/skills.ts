import { recordOf } from "../../core/rules/record";

export const SKILLS = [
  "hurt",
  "heal",
  "recover",
  "conceal",
  "flee",
  "seek",
  "frighten",
  "persuade",
  "reassure",
] as const;
export type Skill = (typeof SKILLS)[number];

/** Our ruling: a skill never falls below 1, and has no cap. */
export const LOWEST_SKILL = 1;

const COMPETENCE = 2;

export function isSkill(key: unknown): key is Skill {
  return SKILLS.some((skill) => skill === key);
}

/** One value for each of the nine skills. */
export function bySkill<T>(valueOf: (skill: Skill) => T): Record<Skill, T> {
  return recordOf(SKILLS, valueOf);
}

export function shiftSkill(value: number, by: number): number {
  return Math.max(LOWEST_SKILL, value + by);
}

/** Our ruling: the defender's Reassure, unrolled, is the threshold against these. */
export function isResistedByReassure(skill: Skill): boolean {
  return skill === "persuade" || skill === "frighten";
}

/** The adjustment is what the death table has done to a boss. */
export function monsterSkill(
  hd: number,
  { competent, adjustment }: { competent: boolean; adjustment: number },
): number {
  return shiftSkill(competent ? hd + COMPETENCE : hd, adjustment);
}

export const HONING_DAYS = 7;

export function honingImproves(face: number, skill: number): boolean {
  return face >= skill;
}
