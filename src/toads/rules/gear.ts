import type { Skill } from "./skills";

export const GEAR_CATEGORIES = ["weapon", "defence", "tool"] as const;
export type GearCategory = (typeof GEAR_CATEGORIES)[number];

/** What a piece of gear does. A tag sets some of these. */
export interface Traits {
  /** The skill that it attacks with in place of Hurt. Gear that names one can attack, weapon or not. */
  attackSkill: Skill | null;
  /** Multiplies the wounds that it inflicts. */
  multiplier: number;
  /** The threshold that it sets against wounds while worn. */
  threshold: number;
  precise: boolean;
  ranged: boolean;
  spread: boolean;
}

export const TAGS = {
  devious: { attackSkill: "conceal" },
  harmful: { multiplier: 2 },
  heavy: { threshold: 6 },
  light: { threshold: 3 },
  precise: { precise: true },
  ranged: { ranged: true },
  spread: { spread: true },
} as const satisfies Record<string, Partial<Traits>>;

/** Our ruling: of several thresholds only the highest counts. */
export function highestThreshold(thresholds: readonly number[]): number {
  return Math.max(0, ...thresholds);
}

export function traitsOf(tags: readonly Partial<Traits>[]): Traits {
  return {
    attackSkill: tags.find((tag) => tag.attackSkill)?.attackSkill ?? null,
    multiplier: tags.reduce((product, tag) => product * (tag.multiplier ?? 1), 1),
    threshold: highestThreshold(tags.map((tag) => tag.threshold ?? 0)),
    precise: tags.some((tag) => tag.precise),
    ranged: tags.some((tag) => tag.ranged),
    spread: tags.some((tag) => tag.spread),
  };
}
