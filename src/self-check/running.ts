import { COMBAT_LANE } from "../core/features/combat/requests";
import { tokenFields } from "../core/features/combat/tokens";
import { floatOver } from "../core/features/map/floats";
import { LIGHT_LANE } from "../core/features/map/light";
import { viewScene } from "../core/features/map/scenes";
import { games } from "../core/foundry/games";
import { postMessage } from "../core/road/cards/post";
import { drawn } from "../core/road/tokens";
import { inLane, onWriter } from "../core/road/writer/lanes";
import { sheetOf } from "../core/windows/shapes";
import { dogAttack } from "../dogs/actions/attack";
import { loseHp } from "../dogs/actions/lose-hp";
import { quotePrice } from "../dogs/actions/quote";
import { dogTest } from "../dogs/actions/test-attribute";
import { aCreature } from "../dogs/models/creature";
import { testSkill } from "../toads/actions/test-skill";

/** The parts of the running system that the steps try. They are in another script, so they are handed these. */
export const running = {
  ...{ games, postMessage, sheetOf, aCreature, tokenFields, floatOver, viewScene, drawn },
  ...{ dogAttack, dogTest, loseHp, quotePrice, testSkill },
  afterCombatJobs: (job: () => Promise<void>) => inLane(COMBAT_LANE, job),
  afterLightJobs: (job: () => void) => onWriter(LIGHT_LANE, game.user.id, job),
};

export type Running = typeof running;
