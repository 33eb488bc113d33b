import { isA } from "../../core/checks";
import type { FightRules } from "../../core/fights/rules";
import { LARGEST } from "../../core/models/fields";
import { CreatureData } from "../models/creature";
import { snailOrder } from "../rules/turn-order";
import { hasBoon } from "./changes";
import { countDown, endFrenzies } from "./timers";

export const dogFights: FightRules = {
  // A combatant with no actor goes last until the GM moves it.
  sortKey: (_, { actor }) =>
    isA(actor, CreatureData) ? snailOrder(actor.system.snails, actor.system.scores.dex) : snailOrder(LARGEST, 0),
  sortsAtOnce: false,
  recaps: false,
  goesFirst: (fight, id) => hasBoon(fight, "first", id),
  turnsOwed: (fight, id) => (hasBoon(fight, "twice", id) ? 2 : 1),
  turnsEnded: countDown,
  ended: endFrenzies,
  unhurt: (actor) =>
    isA(actor, CreatureData) ? { hp: { ...actor.system.hp, value: actor.system.hp.max }, sundered: 0 } : {},
  views: () => import("./view"),
};
