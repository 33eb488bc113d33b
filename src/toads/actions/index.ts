import type { Game } from "../../core/foundry/games";
import { recovery } from "./after-fight";
import { toadsTests } from "./ask";
import { strike } from "./attack";
import { deathRoll } from "./death-roll";
import { passDays } from "./downtime";
import { encounter } from "./encounter";
import { fateAlone, waiveFate } from "./fate";
import { fester } from "./fester";
import { flee } from "./flee";
import { healing } from "./heal";
import { hone } from "./hone";
import { initiative } from "./initiative";
import { rollMonsterStats } from "./monster-stats";
import { morale } from "./morale";
import { openPortal } from "./open-portal";
import { reaction } from "./reaction";
import { recovering } from "./recover";
import { forget, removeWound } from "./remove";
import { rest } from "./rest";
import { setDate } from "./set-date";
import { testSkill } from "./test-skill";

/** Every action of the game. */
export const toadActions: Game["actions"] = [
  recovery,
  strike,
  deathRoll,
  fateAlone,
  waiveFate,
  passDays,
  encounter,
  fester,
  flee,
  healing,
  hone,
  initiative,
  rollMonsterStats,
  morale,
  openPortal,
  reaction,
  recovering,
  removeWound,
  forget,
  rest,
  setDate,
  testSkill,
  toadsTests.ask,
];
