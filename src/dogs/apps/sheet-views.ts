import { sortedItems } from "../../core/features/sheets/actor-sheet";
import { actorOf, isA, itemOf } from "../../core/foundry/checks";
import { labelsOf, t } from "../../core/foundry/text";
import type { Context } from "../../core/windows/shapes";
import { milestoneAt } from "../actions/level-up";
import { ArmourData } from "../models/armour";
import { aCreature, type Creature } from "../models/creature";
import { NpcData } from "../models/npc";
import { WeaponData } from "../models/weapon";
import { ARMOUR_TIERS, ATTRIBUTES, BODY_TIERS, FAVOURS, PRICE_CATEGORIES, RANGES, TIERS, TO_HIT } from "../rules";
import { attributeViews, vitalViews } from "./creature-views";
import { kitViews } from "./kit-views";
import { powerViews, timedEffectViews } from "./power-views";

/** What each sheet's template reads. The sheets load this module when one first opens. */

function creatureView(creature: Creature): Context {
  const items = sortedItems(creature);
  return {
    ...vitalViews(creature),
    ...kitViews(creature, items),
    attributes: attributeViews(creature),
    powers: powerViews(items),
    timedEffects: timedEffectViews(creature),
    noUsesYet: creature.system.level === 0,
  };
}

export function dogView(actor: Actor.Implementation): Context {
  const dog = aCreature(actor, "actor");
  return {
    ...creatureView(dog),
    armourHint:
      !dog.items.some((item) => isA(item, ArmourData)) && t(dog.isOwner ? "DOGS.Sheet.NoArmour" : "DOGS.Sheet.Nothing"),
    milestone: t("DOGS.Level.Next", { deed: milestoneAt(dog.system.level) }),
  };
}

export function npcView(actor: Actor.Implementation): Context {
  const npc = actorOf(NpcData)(actor, "actor");
  const { sundered, armourTier } = npc.system;
  return {
    ...creatureView(npc),
    armourHint: t("DOGS.Sheet.NpcArmour"),
    tiers: labelsOf(BODY_TIERS, "DOGS.Tier"),
    sunderedTo: sundered > 0 && t("DOGS.Sheet.SunderedTo", { tier: t(`DOGS.Source.${armourTier}`) }),
  };
}

/** What the `dt-goods` partial reads. */
export function goodsView(): Context {
  return { categories: labelsOf(PRICE_CATEGORIES, "DOGS.Price.Category") };
}

export function armourView(item: Item.Implementation): Context {
  const { tier, protection } = itemOf(ArmourData)(item, "item").system;
  const { ac, attribute } = TIERS[protection];
  const gives = attribute && protection !== "none" ? "DOGS.Item.GivesWith" : "DOGS.Item.Gives";
  return {
    ...goodsView(),
    tiers: labelsOf(ARMOUR_TIERS, "DOGS.Tier"),
    usual: TIERS[tier],
    gives: t(gives, { ac, attribute: attribute ? t(`DOGS.Source.${attribute}`) : "" }),
  };
}

export function weaponView(item: Item.Implementation): Context {
  const { attributes, reload } = itemOf(WeaponData)(item, "item").system;
  return {
    ...goodsView(),
    attributes: ATTRIBUTES.map((key) => ({ key, short: t(`DOGS.Source.${key}`), chosen: attributes.has(key) })),
    toHits: labelsOf(TO_HIT, "DOGS.ToHit"),
    favours: labelsOf(FAVOURS, "DOGS.Favours"),
    ranges: labelsOf(RANGES, "DOGS.Range"),
    reloads: { none: t("DOGS.Item.NoReload"), ...labelsOf(ATTRIBUTES, "DOGS.Attribute") },
    reloading: reload !== "none",
  };
}
