import { LOWEST_SKILL, SKILLS, type Skill } from "./skills";
import { lookUp, type Table } from "./table";
import type { Wound } from "./wounds";

export type Fate = "surge" | "shaken" | "shattered" | "broken" | "dead";

export const DEATH_TABLE: Table<Fate> = [
  { upTo: 5, result: "surge" },
  { upTo: 9, result: "shaken" },
  { upTo: 13, result: "shattered" },
  { upTo: 17, result: "broken" },
  { upTo: Infinity, result: "dead" },
];

/** The skill that a fate raises by one. */
export const FATE_TEACHES: Partial<Record<Fate, Skill>> = { surge: "recover", shaken: "flee" };

/** Our ruling: the new wound and circled ones count. */
export function largestWound(wounds: readonly Wound[]): number {
  return Math.max(0, ...wounds.map((wound) => wound.value));
}

export function fateOf(total: number): Fate {
  return lookUp(DEATH_TABLE, total);
}

/** Our ruling: only a surge stands you up at once. */
export function staysDown(fate: Fate): boolean {
  return fate !== "surge";
}

/** Which of two equal wounds anyone would rather be left with: one that stays anyway, then a clean one. */
function kinderToKeep(a: Wound, b: Wound): number {
  return Number(b.circled) - Number(a.circled) || Number(a.persistent) - Number(b.persistent) || b.rested - a.rested;
}

/**
 * The wounds that a fate clears; `chosen` is the one that a broken character circles.
 * Our ruling: of tied greatest wounds exactly one counts, the one that is kinder to the character.
 */
export function clearedBy<W extends Wound>(fate: Fate, wounds: readonly W[], chosen?: W): W[] {
  const clearable = wounds.filter((wound) => !wound.circled);
  switch (fate) {
    case "surge":
    case "shattered": {
      const [greatest] = wounds.toSorted((a, b) => b.value - a.value || kinderToKeep(a, b));
      return clearable.filter((wound) => wound !== greatest);
    }
    case "shaken":
      return clearable.toSorted((a, b) => b.value - a.value || kinderToKeep(b, a)).slice(0, 1);
    case "broken":
      return clearable.filter((wound) => wound !== chosen);
    case "dead":
      return [];
  }
}

/** Our ruling: being shattered must cost something, so a skill that can fall no further is not on offer. */
export function skillsToLose(valueOf: (skill: Skill) => number): Skill[] {
  return SKILLS.filter((skill) => valueOf(skill) > LOWEST_SKILL);
}
