import { pointsAbove, type Attribute, type Scores } from "./attributes";
import { sumOf, type Part, type Sum } from "./sum";

/** Each list runs from least protection to most, which is the ladder that Sunder goes down. */
export const BODY_TIERS = ["none", "light", "medium", "heavy"] as const;
export const SHIELD_TIERS = ["none", "shield", "greatShield"] as const;
export const ARMOUR_TIERS = ["light", "medium", "heavy", "shield", "greatShield"] as const;

export type BodyTier = (typeof BODY_TIERS)[number];
export type ShieldTier = (typeof SHIELD_TIERS)[number];
export type ArmourTier = (typeof ARMOUR_TIERS)[number];

interface TierRule {
  ac: number;
  /** The attribute that adds a point of AC for each of its points above 16. */
  attribute: Attribute | null;
  snails: number;
  /** Ruling: the text leaves the "moderate" and "severe" impact on tests to the referee. */
  penalty: number;
}

export const TIERS: Readonly<Record<BodyTier | ShieldTier, TierRule>> = {
  none: { ac: 0, attribute: "dex", snails: 0, penalty: 0 },
  light: { ac: 2, attribute: "dex", snails: 1, penalty: 0 },
  medium: { ac: 4, attribute: null, snails: 3, penalty: 2 },
  heavy: { ac: 5, attribute: "str", snails: 5, penalty: 4 },
  shield: { ac: 1, attribute: "wis", snails: 0, penalty: 0 },
  greatShield: { ac: 2, attribute: "wis", snails: 2, penalty: 0 },
};

export const BASE_AC = 10;
const AC_CUT_OFF = 16;

export function isShield(tier: BodyTier | ShieldTier): tier is "shield" | "greatShield" {
  return tier === "shield" || tier === "greatShield";
}

function stepDown<Tier>(ladder: readonly Tier[], tier: Tier, steps: number): Tier | "none" {
  return ladder[ladder.indexOf(tier) - steps] ?? "none";
}

/** Ruling: heavy drops to medium, light and none; a great shield to a shield and none. */
export function sunderedTier<Tier extends BodyTier | ShieldTier>(tier: Tier, times: number): Tier | "none";
export function sunderedTier(tier: BodyTier | ShieldTier, times: number): BodyTier | ShieldTier {
  return isShield(tier) ? stepDown(SHIELD_TIERS, tier, times) : stepDown(BODY_TIERS, tier, times);
}

export interface Protection {
  body: BodyTier;
  shield: ShieldTier;
  /** What the pieces add beyond their tiers, as magical ones may. */
  quality: number;
  effects: number;
}

function tierParts(tier: BodyTier | ShieldTier, scores: Scores): Part[] {
  const { ac, attribute } = TIERS[tier];
  const bonus = attribute ? [{ source: attribute, value: pointsAbove(scores[attribute], AC_CUT_OFF) }] : [];
  return [{ source: tier, value: ac }, ...bonus];
}

/** Ruling: a shield adds to body armour or to none, and leaves their DEX bonus alone. */
export function armourClass(scores: Scores, { body, shield, quality, effects }: Protection): Sum {
  return sumOf([
    { source: "base", value: BASE_AC },
    ...tierParts(body, scores),
    ...(shield === "none" ? [] : tierParts(shield, scores)),
    { source: "quality", value: quality },
    { source: "effects", value: effects },
  ]);
}

/** Ruling: an NPC's AC is typed, and Sunder takes off what the tiers differ by: 1, then 2, then 2. */
export function npcArmourClass(typed: number, tier: BodyTier, sundered: number, effects: number): Sum {
  return sumOf([
    { source: "base", value: typed },
    { source: "sundered", value: TIERS[sunderedTier(tier, sundered)].ac - TIERS[tier].ac },
    { source: "effects", value: effects },
  ]);
}

/** Ruling: wrecked armour still weighs on its wearer, so only taking it off wins the extra action. */
export function hasExtraAction(worn: { body: boolean; shield: boolean }, shieldForfeits: boolean): boolean {
  return !worn.body && !(worn.shield && shieldForfeits);
}
