import {
  comingRound,
  isFriend,
  markOn,
  type Mark,
  type Standing,
  type StoredCombatant,
} from "../../core/features/combat/model";
import { isCreature } from "../models/creature";
import { INTENTS, SIDES, type Intent, type Side } from "../rules/turn-order";

export function sideOf(combatant: StoredCombatant): Side {
  return isFriend(combatant) ? "toads" : "monsters";
}

/** Null until the round's initiative is rolled. */
export function firstSide(combat: Standing): Side | null {
  return SIDES.find((side) => side === markOn(combat, ["first", comingRound(combat)])) ?? null;
}

export function intentMark(id: string | null): Mark {
  return ["intent", id];
}

/** An intent stands until it is changed. Before that, whoever holds only ranged weapons shoots. */
export function intentOf(combat: Standing, { id, actor }: StoredCombatant): Intent {
  const declared = INTENTS.find((intent) => intent === markOn(combat, intentMark(id)));
  if (declared) return declared;
  const gear = isCreature(actor) ? actor.system.gear : [];
  const weapons = gear.filter(({ system }) => system.category === "weapon" && system.equipped);
  return weapons.length && weapons.every(({ system }) => system.traits.ranged) ? "missile" : "melee";
}

const EXITS = ["fled", "surrendered"] as const;
export type Exit = (typeof EXITS)[number];

export function exitMark(id: string | null): Mark {
  return ["exit", id];
}

/** How a combatant left the combat alive, if they did. */
export function exitOf(combat: Standing, id: string | null): Exit | null {
  return EXITS.find((exit) => exit === markOn(combat, exitMark(id))) ?? null;
}

export function isStanding(combat: Combat.Implementation, { id, actor, isDefeated }: StoredCombatant): boolean {
  return !isDefeated && !exitOf(combat, id) && !actor?.statuses.has("unconscious");
}
