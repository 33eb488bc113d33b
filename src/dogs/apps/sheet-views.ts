import { sortedItems } from "../../core/features/sheets/actor-sheet";
import { actorOf, isA } from "../../core/foundry/checks";
import { labelsOf, t } from "../../core/foundry/text";
import type { Context } from "../../core/windows/shapes";
import { milestoneAt } from "../actions/level-up";
import { ArmourData } from "../models/armour";
import { aCreature, type Creature } from "../models/creature";
import { NpcData } from "../models/npc";
import { BODY_TIERS } from "../rules";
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
