import { add, adjust, remove, set, unset } from "./core/changes/changes";
import type { Options } from "./core/games";
import { giveItem } from "./core/habits/give";
import { rollTest, useItem } from "./core/habits/hotbar";
import { announce } from "./core/hooks";
import * as tools from "./core/referee/tools";
import { politely, refuse } from "./core/refusal";
import { phrase } from "./core/text";
import { openWelcome } from "./core/welcome/first-launch";
import { heal, hurt } from "./dogs/actions/changes";
import { loadActions as loadDogs } from "./dogs/actions/load";
import { behaviours, registerBehaviour } from "./dogs/behaviours/registry";
import * as rules from "./rules";
import { loadActions as loadToads } from "./toads/actions/load";
import { openCalendar, openDowntime } from "./toads/apps/open";
import { gearTags, registerGearTag } from "./toads/models/gear-tags";

export type OnDemand<File, Names extends Record<string, keyof File>> = { [Id in keyof Names]: File[Names[Id]] };

/** Stands in for some of a file's actions, under their public names, and loads the file on first use. */
function onDemand<File, const Names extends Record<string, keyof File>>(
  load: () => Promise<File>,
  names: Names,
): OnDemand<File, Names> {
  const standIns = Object.entries(names).map(([id, name]) => [
    id,
    async (request?: Options) => ((await load())[name] as (request?: Options) => unknown)(request),
  ]);
  return Object.fromEntries(standIns) as OnDemand<File, Names>;
}

// Each is named as its hooks are. They are listed one by one, so that nothing becomes public by accident.
const toads = onDemand(loadToads, {
  testSkill: "testSkill",
  toadAttack: "attack",
  recover: "recover",
  heal: "heal",
  deathRoll: "deathRoll",
  fester: "fester",
  rest: "rest",
  hone: "hone",
  flee: "flee",
  encounter: "encounter",
  reaction: "reaction",
  openPortal: "openPortal",
  rollMonsterStats: "rollMonsterStats",
  downtime: "downtime",
  setDate: "setDate",
});

const dogs = onDemand(loadDogs, {
  dogTest: "dogTest",
  valueTest: "valueTest",
  dogAttack: "dogAttack",
  reload: "reload",
  useSkill: "usePower",
  loseHp: "loseHp",
  levelUp: "levelUp",
  learnSkill: "learnSkill",
  newDay: "newDay",
  quotePrice: "quotePrice",
  buy: "buy",
});

const actions: typeof toads & typeof dogs = { ...toads, ...dogs };

async function addToFight(options: Options): Promise<Combat.Implementation | null> {
  return (await import("./core/fights/add")).addToFight(options);
}

/** `game.system.api`: all that macros and modules may rely on. docs/extending.md is its reference. */
export const api = {
  actions,
  rules,

  useItem,
  rollTest,
  giveItem,
  askForTest: tools.askForTest,
  addToFight,
  createCharacter: tools.createCharacter,
  createOpponents: tools.createOpponents,
  importStatLines: tools.importStatLines,

  openRefereeScreen: tools.openRefereeScreen,
  openBuilder: tools.openBuilder,
  openOpponents: tools.openOpponents,
  openCalendar,
  openDowntime,
  openWelcome,
  selfCheck: () => politely(async () => (await import("./self-check")).selfCheck()),

  gearTags,
  registerGearTag,
  behaviours,
  registerBehaviour,
  changes: { adjust, set, unset, add, remove, hurt, heal },
  phrase,
  refuse,
};

export type Api = typeof api;

export function publishApi(): void {
  Object.assign(game.system, { api });
  announce("init", api);
}
