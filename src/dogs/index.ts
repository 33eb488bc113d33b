import { write } from "../core/documents/access";
import type { ActorType, Game, ItemType } from "../core/games";
import { hooks } from "../core/hooks";
import { packUuid } from "../core/ids";
import { icon } from "../core/system";
import { loadActions } from "./actions/load";
import { DogSheet } from "./apps/dog-sheet";
import { ArmourSheet, PossessionSheet, WeaponSheet } from "./apps/goods-sheets";
import { NpcSheet } from "./apps/npc-sheet";
import { PowerSheet } from "./apps/power-sheet";
import { registerOwnBehaviours } from "./behaviours/catalogue";
import { closeEffect } from "./behaviours/close-effect";
import { DogAttackRoll } from "./dice/attack-roll";
import { DogDamageRoll } from "./dice/damage-roll";
import { PriceRoll } from "./dice/price-roll";
import { DogTestRoll } from "./dice/test-roll";
import { dogFights } from "./fight";
import { noteBeginning } from "./fight/timers";
import { ArmourData } from "./models/armour";
import { aCreature } from "./models/creature";
import { DogData } from "./models/dog";
import { equipsItself } from "./models/kit";
import { NpcData } from "./models/npc";
import { party } from "./models/party";
import { PossessionData } from "./models/possession";
import { SkillData } from "./models/skill";
import { SpellItemData } from "./models/spell-item";
import { WeaponData } from "./models/weapon";
import { ATTRIBUTES, MARKERS } from "./rules";
import { registerHouseRules } from "./settings";

/** Ruling: at 0 HP a dog is only down, and the referee decides on death; an NPC is marked defeated. */
function creature(whenDown: "unconscious" | "dead"): Omit<ActorType, "model" | "sheet" | "img" | "character"> {
  return {
    bar: "hp",
    effectBegins: noteBeginning,
    editBar: (actor, value) => write(actor, { "system.hp.value": value }),
    rollTest: async (actor, attribute, options) => (await loadActions()).dogTest({ ...options, actor, attribute }),
    conditions: (actor) => (aCreature(actor, "actor").system.down ? [whenDown] : []),
    rollData(actor) {
      const { level, scores } = aCreature(actor, "actor").system;
      return { level, ...scores };
    },
  };
}

const use: ItemType["use"] = async (item, options) => (await loadActions()).usePower(item, options);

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
    skill: { model: SkillData, sheet: PowerSheet, img: icon("skills"), use },
    spellItem: { model: SpellItemData, sheet: PowerSheet, img: icon("crystal-wand"), use, equipsItself: () => true },
  },
  rolls: [DogTestRoll, DogAttackRoll, DogDamageRoll, PriceRoll],
  statuses: Object.entries(MARKERS).map(([id, { img }]) => ({ id, img, name: `DOGS.Marker.${id}` })),
  fights: dogFights,
  testKeys: ATTRIBUTES,
  links: { price: async (words) => (await import("./apps/price-link")).priceLink(words) },
  rules: packUuid("rules", "JournalEntry", "guild-dogs"),
  adventure: packUuid("adventures", "Adventure", "the-morning-is-overdue"),
  party,
  load: {
    // The buttons that cards carry bring every action with them.
    actions: () => import("./apps/offers"),
    tests: async () => (await loadActions()).dogsTests,
    characters: async () => (await import("./creation/dog-maker")).dogMaker,
    builder: () => import("./creation/dog-builder"),
    opponents: async () => (await import("./creation/npc-maker")).npcMaker,
    panel: async () => (await import("./apps/referee-panel")).dogsPanel,
  },
  init() {
    registerHouseRules();
    registerOwnBehaviours();
    hooks.on("deleteActiveEffect", closeEffect);
  },
};
