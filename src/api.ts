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

type Action = (request?: Options) => unknown;

/** Stands in for the actions of a file that is loaded on first use. */
function onDemand<File>(load: () => Promise<File>): <Name extends keyof File>(name: Name) => File[Name] {
  return (name) => (async (request?: Options) => ((await load())[name] as Action)(request)) as File[typeof name];
}

const toads = onDemand(loadToads);
const dogs = onDemand(loadDogs);

/** Each is named as its hooks are. They are listed one by one, so that nothing becomes public by accident. */
const actions = {
  testSkill: toads("testSkill"),
  toadAttack: toads("attack"),
  recover: toads("recover"),
  heal: toads("heal"),
  deathRoll: toads("deathRoll"),
  fester: toads("fester"),
  rest: toads("rest"),
  hone: toads("hone"),
  flee: toads("flee"),
  encounter: toads("encounter"),
  reaction: toads("reaction"),
  openPortal: toads("openPortal"),
  rollMonsterStats: toads("rollMonsterStats"),
  downtime: toads("downtime"),
  setDate: toads("setDate"),

  dogTest: dogs("dogTest"),
  valueTest: dogs("valueTest"),
  dogAttack: dogs("dogAttack"),
  reload: dogs("reload"),
  useSkill: dogs("usePower"),
  loseHp: dogs("loseHp"),
  levelUp: dogs("levelUp"),
  learnSkill: dogs("learnSkill"),
  newDay: dogs("newDay"),
  quotePrice: dogs("quotePrice"),
  buy: dogs("buy"),
};

/** `game.system.api`: all that macros and modules may rely on. docs/extending.md is its reference. */
export const api = {
  actions,
  rules,

  useItem,
  rollTest,
  giveItem,
  askForTest: tools.askForTest,
  addToFight: onDemand(() => import("./core/fights/add"))("addToFight"),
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
