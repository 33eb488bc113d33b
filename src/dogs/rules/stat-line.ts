import type { Stats } from "../../core/rules/stat-line";
import type { Notation } from "../../core/rules/stat-tokens";
import { BASE_AC, BODY_TIERS, SHIELD_TIERS, TIERS, type BodyTier } from "./armour";
import { byAttribute, type Scores } from "./attributes";
import { STARTING_WEAPONS } from "./creation";
import { HP_DIE, STARTING_HP } from "./levels";

export const ORDINARY_SCORE = 10;
const SCORE = { min: 1, max: 99 };

export const NPC_NOTATION = {
  numbers: {
    level: { labels: ["level", "lvl", "lv"], min: 0, max: 99, required: true },
    ac: { labels: ["ac", "armour class", "armor class"], min: 0, max: 99 },
    hp: { labels: ["hp", "hit points", "health points", "health"], min: 1, max: 9999 },
    snails: { labels: ["snails", "snail"], min: 0, max: 99 },
    attacks: { labels: ["attacks", "attack"], min: 1, max: 9 },
    coins: { labels: ["coins", "coin"], min: 0, max: 9999 },
    str: { labels: ["str", "strength"], ...SCORE },
    dex: { labels: ["dex", "dexterity"], ...SCORE },
    con: { labels: ["con", "constitution"], ...SCORE },
    wis: { labels: ["wis", "wisdom"], ...SCORE },
    cha: { labels: ["cha", "charisma"], ...SCORE },
    int: { labels: ["int", "intelligence"], ...SCORE },
  },
  words: {
    body: {
      words: {
        ...Object.fromEntries(BODY_TIERS.map((tier) => [tier, tier])),
        ...Object.fromEntries(["no armour", "no armor", "unarmoured", "unarmored"].map((word) => [word, "none"])),
      },
    },
    shield: { words: { shield: "shield", "great shield": "greatShield" } },
    weapons: { words: Object.fromEntries(STARTING_WEAPONS.map((slug) => [slug, slug])), several: true },
  },
} as const satisfies Notation;

export interface NewNpc {
  level: number;
  ac: number;
  hp: number;
  tier: BodyTier;
  snails: number;
  attacks: number;
  coins: number;
  scores: Scores;
}

/** Ruling: an NPC with no stated HP has a dog's, with an average d8 for each level, rounded down. */
export function npcHp(level: number): number {
  return STARTING_HP + Math.floor((level * (HP_DIE + 1)) / 2);
}

/** Ruling: AC and snails that are not stated follow from the kit. The first weapon is the one in hand. */
export function npcFrom({ numbers, words }: Stats, weaponSnails: number): NewNpc {
  const { level = 0, attacks = 1, coins = 0 } = numbers;
  const tier = BODY_TIERS.find((each) => words.body?.includes(each)) ?? "none";
  const shield = SHIELD_TIERS.find((each) => words.shield?.includes(each)) ?? "none";
  return {
    level,
    tier,
    attacks,
    coins,
    ac: numbers.ac ?? BASE_AC + TIERS[tier].ac + TIERS[shield].ac,
    hp: numbers.hp ?? npcHp(level),
    snails: numbers.snails ?? TIERS[tier].snails + TIERS[shield].snails + weaponSnails,
    scores: byAttribute((attribute) => numbers[attribute] ?? ORDINARY_SCORE),
  };
}
