import type { CombatRules } from "../../core/features/combat/rules";
import { isA } from "../../core/foundry/checks";
import { LARGEST } from "../../core/foundry/fields";
import { CreatureData } from "../models/creature";
import { snailOrder } from "../rules/turn-order";
import { hasBoon } from "./changes";
import { countDown, endFrenzies } from "./timers";
import { combatantView, combatView } from "./view";

export const dogCombat: CombatRules = {
  // A combatant with no actor goes last until the GM moves it.
  sortKey: (_, { actor }) =>
    isA(actor, CreatureData) ? snailOrder(actor.system.snails, actor.system.scores.dex) : snailOrder(LARGEST, 0),
  sortsAtOnce: false,
  recaps: false,
  goesFirst: (combat, id) => hasBoon(combat, "first", id),
  turnsOwed: (combat, id) => (hasBoon(combat, "twice", id) ? 2 : 1),
  turnsEnded: countDown,
  ended: endFrenzies,
  unhurt: (actor) =>
    isA(actor, CreatureData) ? { hp: { ...actor.system.hp, value: actor.system.hp.max }, sundered: 0 } : {},
  views: { combatView, combatantView },
};
