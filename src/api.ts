import { add, adjust, remove, set, unset } from "./core/changes/changes";
import type { Options } from "./core/games";
import { giveItem } from "./core/habits/give";
import { rollTest, useItem } from "./core/habits/hotbar";
import { announce } from "./core/hooks";
import { askForTest } from "./core/referee/ask";
import * as tools from "./core/referee/tools";
import { politely, refuse } from "./core/refusal";
import { phrase } from "./core/text";
import { openWelcome } from "./core/welcome/first-launch";
import * as dogs from "./dogs/actions";
import { heal, hurt } from "./dogs/actions/changes";
import { usePower } from "./dogs/actions/use-power";
import { behaviours, registerBehaviour } from "./dogs/behaviours/registry";
import * as rules from "./rules";
import * as toads from "./toads/actions";
import { openCalendar, openDowntime } from "./toads/apps/open";
import { flee } from "./toads/fight/actions";
import { gearTags, registerGearTag } from "./toads/models/gear-tags";

/** Each is named as its hooks are. They are listed one by one, so that nothing becomes public by accident. */
const actions = {
  testSkill: toads.testSkill,
  toadAttack: toads.attack,
  recover: toads.recover,
  heal: toads.heal,
  deathRoll: toads.deathRoll,
  fester: toads.fester,
  rest: toads.rest,
  hone: toads.hone,
  flee,
  encounter: toads.encounter,
  reaction: toads.reaction,
  openPortal: toads.openPortal,
  rollMonsterStats: toads.rollMonsterStats,
  downtime: toads.downtime,
  setDate: toads.setDate,

  dogTest: dogs.dogTest,
  valueTest: dogs.valueTest,
  dogAttack: dogs.dogAttack,
  reload: dogs.reload,
  useSkill: usePower,
  loseHp: dogs.loseHp,
  levelUp: dogs.levelUp,
  learnSkill: dogs.learnSkill,
  newDay: dogs.newDay,
  quotePrice: dogs.quotePrice,
  buy: dogs.buy,
};

/** `game.system.api`: all that macros and modules may rely on. docs/extending.md is its reference. */
export const api = {
  actions,
  rules,

  useItem,
  rollTest,
  giveItem,
  askForTest,
  addToFight: async (options: Options) => (await import("./core/fights/add")).addToFight(options),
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
