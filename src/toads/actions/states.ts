import { combatantIn, combatOf } from "../../core/features/combat/model";
import type { States } from "../../core/road/states";
import { exitOf } from "../combat/sides";
import { isCreature } from "../models/creature";
import { isMonster } from "../models/monster";
import { TOO_LATE, UP, WHO_MAY_ACT, type State } from "../rules/states";

/** Adds what the token and the tracker say to what the sheet does. A toad dies only on its sheet. */
function statesOf(actor: Actor.Implementation): State[] {
  const combat = combatOf(actor);
  const combatant = combat && combatantIn(combat, actor);
  if (isMonster(actor) && (actor.statuses.has("dead") || combatant?.isDefeated)) return ["dead"];
  const states = isCreature(actor) ? actor.system.states : [];
  return combatant && exitOf(combat, combatant.id) ? [...states, "left"] : states;
}

export const toadStates: States = { of: statesOf, table: WHO_MAY_ACT, late: TOO_LATE, usual: UP };
