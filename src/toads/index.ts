import { isA, oneOf } from "../core/checks";
import type { ActorType, Game } from "../core/games";
import { packUuid } from "../core/ids";
import { refuse } from "../core/refusal";
import { icon } from "../core/system";
import { loadActions } from "./actions/load";
import { GearSheet } from "./apps/gear-sheet";
import { MonsterSheet } from "./apps/monster-sheet";
import { ToadSheet } from "./apps/toad-sheet";
import { ToadPoolRoll } from "./dice/toad-pool-roll";
import { toadFights } from "./fight";
import { isCreature } from "./models/creature";
import { GearData } from "./models/gear";
import { registerOwnTags } from "./models/gear-tags";
import { MonsterData } from "./models/monster";
import { party, ToadData } from "./models/toad";
import { deadline, journey } from "./models/world";
import { SKILLS } from "./rules";

const creature: Pick<ActorType, "bar" | "rollTest" | "conditions" | "rollData" | "editBar"> = {
  bar: "woundsLeft",
  async rollTest(actor, key, options) {
    const skill = oneOf(SKILLS)(key, "skill");
    const { heal, recover, testSkill } = await loadActions();
    const mends = options.wound !== undefined && (skill === "heal" || skill === "recover");
    return (mends ? { heal, recover }[skill] : testSkill)({ ...options, actor, skill });
  },
  conditions: (actor) => (isCreature(actor) ? actor.system.conditions : []),
  rollData: (actor) =>
    isCreature(actor) ? Object.fromEntries(SKILLS.map((skill) => [skill, actor.system.skills[skill].value])) : {},
  editBar: () => refuse("TOADS.Refusal.Bar"),
};

export const toads: Game = {
  id: "toads",
  actors: {
    toad: { ...creature, model: ToadData, sheet: ToadSheet, img: icon("frog"), character: true },
    monster: { ...creature, model: MonsterData, sheet: MonsterSheet, img: icon("toad-teeth"), character: false },
  },
  items: {
    gear: {
      model: GearData,
      sheet: GearSheet,
      img: icon("knapsack"),
      use: async (item, options) => (await loadActions()).toadAttack({ ...options, item }),
      equipsItself: (item, equipped) => isA(item, GearData) && item.system.findsRoomAmong(equipped),
    },
  },
  rolls: [ToadPoolRoll],
  statuses: [{ id: "panicking", name: "TOADS.Social.Panicking", img: icon("terror") }],
  fights: toadFights,
  testKeys: SKILLS,
  rules: packUuid("rules", "JournalEntry", "gully-toads"),
  adventure: packUuid("adventures", "Adventure", "the-door-under-saltmarrow"),
  party,
  load: {
    actions: loadActions,
    tests: async () => (await loadActions()).toadsTests,
    characters: async () => (await import("./creation/toad-maker")).toadMaker,
    builder: () => import("./creation/toad-builder"),
    opponents: async () => (await import("./creation/monster-maker")).monsterMaker,
    panel: async () => (await import("./apps/referee-panel")).toadsPanel,
  },
  init() {
    registerOwnTags();
    deadline.register();
    journey.register();
  },
};
