import type { Stats } from "../../core/rules/stat-line";
import type { Notation } from "../../core/rules/stat-tokens";
import { STARTING_GEAR } from "./creation";
import { TAGS } from "./gear";
import { THRESHOLDS } from "./pool";
import { isSkill, SKILLS, type Skill } from "./skills";
import { MONSTER_KINDS, type MonsterKind } from "./wounds";

const ARMOUR = { none: 0, light: TAGS.light.threshold, heavy: TAGS.heavy.threshold };

export const MONSTER_NOTATION = {
  numbers: {
    hd: { labels: ["hd", "hit dice", "hit die"], min: 1, max: 99, required: true },
    morale: { labels: ["ml", "morale"], min: 2, max: 12, required: true },
    threshold: { labels: ["threshold", "hit threshold", "thr"], min: 0, max: 99, named: { ...THRESHOLDS, ...ARMOUR } },
  },
  words: {
    kind: {
      words: { normal: "normal", ordinary: "normal", weak: "weak", swarm: "weak", swarming: "weak", boss: "boss" },
    },
    competent: { words: Object.fromEntries(SKILLS.map((skill) => [skill, skill])), several: true },
    weapons: { words: Object.fromEntries(STARTING_GEAR.weapon.map((slug) => [slug, slug])), several: true },
  },
} as const satisfies Notation;

export interface NewMonster {
  hd: number;
  morale: number;
  threshold: number;
  kind: MonsterKind;
  competent: Skill[];
  weapons: string[];
}

export function monsterFrom({ numbers, words }: Stats): NewMonster {
  const { hd, morale } = MONSTER_NOTATION.numbers;
  return {
    hd: numbers.hd ?? hd.min,
    morale: numbers.morale ?? morale.min,
    threshold: numbers.threshold ?? 0,
    kind: MONSTER_KINDS.find((kind) => words.kind?.includes(kind)) ?? "normal",
    competent: words.competent?.filter(isSkill) ?? [],
    weapons: words.weapons ?? [],
  };
}
