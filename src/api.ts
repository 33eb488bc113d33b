import { changes, checkedPhrase, checkedRefusal } from "./api-changes";
import type { Card } from "./core/cards/card";
import { someOptions } from "./core/checks";
import type { Options } from "./core/games";
import { announce } from "./core/hooks";
import { rollTest, useItem } from "./core/hotbar/calls";
import { giveItem } from "./core/items/give";
import { openRefereeScreen } from "./core/referee/open";
import { politely } from "./core/refusal";
import { recordOf } from "./core/rules/record";
import {
  addToFight,
  askForTest,
  createCharacter,
  createOpponents,
  importStatLines,
  openBuilder,
  openOpponents,
} from "./core/tools";
import { openWelcome } from "./core/welcome/first-launch";
import { loadActions as loadDogs } from "./dogs/actions/load";
import { behaviours, registerBehaviour } from "./dogs/behaviours/registry";
import { loadActions as loadToads } from "./toads/actions/load";
import { openCalendar, openDowntime } from "./toads/apps/open";
import { gearTags, registerGearTag } from "./toads/models/gear-tags";

import * as rules from "./rules";

/** Stands in for some of a game's actions, and loads them on first use. */
function onDemand<Id extends string>(
  load: () => Promise<Record<NoInfer<Id>, (request: Options) => Promise<Card | null>>>,
  ids: readonly Id[],
): Record<Id, (request?: object) => Promise<Card | null>> {
  return recordOf(ids, (id) => async (request) => (await load())[id](someOptions(request, "options")));
}

// Each is named as its hooks are. They are listed one by one, so that nothing becomes public by accident.
const TOADS = [
  "testSkill",
  "toadAttack",
  "recover",
  "heal",
  "deathRoll",
  "fester",
  "rest",
  "hone",
  "flee",
  "encounter",
  "reaction",
  "openPortal",
  "rollMonsterStats",
  "downtime",
  "setDate",
] as const;

const DOGS = [
  "dogTest",
  "valueTest",
  "dogAttack",
  "reload",
  "useSkill",
  "loseHp",
  "levelUp",
  "learnSkill",
  "newDay",
  "quotePrice",
  "buy",
] as const;

type Actions = Pick<Awaited<ReturnType<typeof loadToads>>, (typeof TOADS)[number]> &
  Pick<Awaited<ReturnType<typeof loadDogs>>, (typeof DOGS)[number]>;

const actions: Actions = { ...onDemand(loadToads, TOADS), ...onDemand(loadDogs, DOGS) };

/** `game.system.api`: all that macros and modules may rely on. docs/extending.md is its reference. */
export const api = {
  actions,
  rules,

  useItem,
  rollTest,
  giveItem,
  askForTest,
  addToFight,
  createCharacter,
  createOpponents,
  importStatLines,

  openRefereeScreen,
  openBuilder,
  openOpponents,
  openCalendar,
  openDowntime,
  openWelcome,
  selfCheck: () => politely(async () => (await import("./self-check")).selfCheck()),

  gearTags,
  registerGearTag,
  behaviours,
  registerBehaviour,
  changes,
  phrase: checkedPhrase,
  refuse: checkedRefusal,
};

export type Api = typeof api;

export function publishApi(): void {
  Object.assign(game.system, { api });
  announce("init", api);
}
