import { actorsIn, comingRound } from "../../core/fights/fight";
import type { FightRules } from "../../core/fights/rules";
import { loadActions } from "../actions/load";
import { phaseOrder } from "../rules/turn-order";
import { lossesOf } from "./losses";
import { exitOf, firstSide, intentOf, sideOf } from "./sides";

// The writer must know these from the start, though only the tracker calls them.
import "./requests";

export const toadFights: FightRules = {
  // With the round in the key, the GM's reordering lasts for one round.
  sortKey: (fight, fighter) => [
    ...phaseOrder(sideOf(fighter), firstSide(fight) ?? "toads", intentOf(fight, fighter)),
    comingRound(fight),
  ],
  sortsAtOnce: true,
  recaps: true,
  initiative: {
    isDue: (fight) => !firstSide(fight),
    roll: async (fight) => (await loadActions()).initiative({ fight: fight.id, round: comingRound(fight) }),
  },
  hasLeft: (fight, id) => exitOf(fight, id) !== null,
  tally: lossesOf,
  ended: async (fight) => (await loadActions()).afterFight(fight.id ?? "", actorsIn(fight)),
  unhurt: () => ({ wounds: {}, down: false, dead: false, panicking: false }),
  views: () => import("./view"),
};
