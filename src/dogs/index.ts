import { write } from "../core/documents/access";
import type { ActorType, Game } from "../core/games";
import { icon } from "../core/system";
import { aCreature } from "./actions/changes";
import { loadActions } from "./actions/load";
import { DogSheet } from "./apps/dog-sheet";
import { ArmourSheet, PossessionSheet, WeaponSheet } from "./apps/goods-sheets";
import { NpcSheet } from "./apps/npc-sheet";
import { initSkills, skillItems, skillStatuses } from "./behaviours";
import { DogAttackRoll } from "./dice/attack-roll";
import { DogDamageRoll } from "./dice/damage-roll";
import { PriceRoll } from "./dice/price-roll";
import { DogTestRoll } from "./dice/test-roll";
import { ArmourData } from "./models/armour";
import { DogData } from "./models/dog";
import { equipsItself } from "./models/kit";
import { NpcData } from "./models/npc";
import { PossessionData } from "./models/possession";
import { WeaponData } from "./models/weapon";
import { registerHouseRules } from "./settings";

/** Ruling: at 0 HP a dog is only down, and the referee decides on death; an NPC is marked defeated. */
function creature(whenDown: "unconscious" | "dead"): Omit<ActorType, "model" | "sheet" | "img" | "character"> {
  return {
    bar: "hp",
    editBar: (actor, value) => write(actor, { "system.hp.value": value }),
    rollTest: async (actor, attribute, options) => (await loadActions()).dogTest({ ...options, actor, attribute }),
    conditions: (actor) => (aCreature(actor, "actor").system.down ? [whenDown] : []),
    rollData(actor) {
      const { level, scores } = aCreature(actor, "actor").system;
      return { level, ...scores };
    },
  };
}

export const dogs: Game = {
  id: "dogs",
  actors: {
    dog: { ...creature("unconscious"), model: DogData, sheet: DogSheet, img: icon("hound"), character: true },
    npc: { ...creature("dead"), model: NpcData, sheet: NpcSheet, img: icon("hooded-figure"), character: false },
  },
  items: {
    weapon: {
      model: WeaponData,
      sheet: WeaponSheet,
      img: icon("crossed-swords"),
      equipsItself,
      use: async (item, options) => (await loadActions()).dogAttack({ ...options, item }),
    },
    armour: { model: ArmourData, sheet: ArmourSheet, img: icon("armor-vest"), equipsItself },
    possession: { model: PossessionData, sheet: PossessionSheet, img: icon("swap-bag") },
    ...skillItems,
  },
  rolls: [DogTestRoll, DogAttackRoll, DogDamageRoll, PriceRoll],
  statuses: skillStatuses,
  // The buttons that cards carry bring every action with them.
  loadActions: () => import("./apps/offers"),
  init() {
    registerHouseRules();
    initSkills();
  },
};
