import { drawFrom, pickFrom, throwDice, total, type Die } from "../../core/rules/chance";
import { BODY_TIERS, type BodyTier, type ShieldTier } from "./armour";
import { byAttribute, type Scores } from "./attributes";
import { HP_DIE, hpBonus, STARTING_HP } from "./levels";

/** Each attribute is 3d6, and so are the coins, in tens. */
export const CREATION_DICE = 3;
export const ROLLED = { min: CREATION_DICE, max: CREATION_DICE * 6 } as const;
export const COINS_PER_PIP = 10;

const ONE_HANDED = ["dagger", "sword", "mace", "spear", "axe", "flail", "rapier"] as const;
const GREAT = ["great-sword", "great-mace", "great-spear", "great-axe", "great-flail"] as const;
export const STARTING_WEAPONS = ["fists", ...ONE_HANDED, ...GREAT, "bow", "crossbow"] as const;

/** The slug of the item for each tier. */
export const ARMOUR_SLUGS: Readonly<Record<BodyTier | ShieldTier, string | null>> = {
  none: null,
  light: "light-armour",
  medium: "medium-armour",
  heavy: "heavy-armour",
  shield: "shield",
  greatShield: "great-shield",
};

export interface NewDog {
  scores: Scores;
  /** The 3d6 that is multiplied into coins. */
  purse: number;
  weapon: string;
  body: BodyTier;
  shield: ShieldTier;
  skills: string[];
}

/** Ruling: a dog who starts above level 0 rolls for each level, as if they had earned it. */
export function startingHp(level: number, con: number, die: Die): number {
  return STARTING_HP + total(throwDice(level, HP_DIE, die)) + level * hpBonus(con);
}

/** A random dog has a real weapon, and a shield only with a hand free for it. */
export function randomDog(skills: readonly string[], picks: number, die: Die): NewDog {
  const roll = (): number => total(throwDice(CREATION_DICE, 6, die));
  const weapon = pickFrom(
    STARTING_WEAPONS.filter((slug) => slug !== "fists"),
    die,
  );
  const handFree = ONE_HANDED.some((slug) => slug === weapon);
  return {
    scores: byAttribute(roll),
    purse: roll(),
    weapon,
    body: pickFrom(BODY_TIERS, die),
    shield: handFree ? pickFrom<ShieldTier>(["none", "none", "shield", "greatShield"], die) : "none",
    skills: drawFrom(skills, picks, die),
  };
}
