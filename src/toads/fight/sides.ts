import { comingRound, markOn, type Fight, type Fighter, type Mark, type Standing } from "../../core/fights/fight";
import { isCreature } from "../models/creature";
import { isToad } from "../models/toad";
import { INTENTS, SIDES, type Intent, type Side } from "../rules/turn-order";

/** Our ruling: a monster that a player owns, or whose token is friendly, fights beside the toads. */
export function sideOf({ actor, token }: Fighter): Side {
  const friendly = actor?.hasPlayerOwner === true || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return friendly || isToad(actor) ? "toads" : "monsters";
}

/** Null until the round's initiative is rolled. */
export function firstSide(fight: Standing): Side | null {
  return SIDES.find((side) => side === markOn(fight, ["first", comingRound(fight)])) ?? null;
}

export function intentMark(id: string | null): Mark {
  return ["intent", id];
}

/** An intent stands until it is changed. Before that, whoever holds only ranged weapons shoots. */
export function intentOf(fight: Standing, { id, actor }: Fighter): Intent {
  const declared = INTENTS.find((intent) => intent === markOn(fight, intentMark(id)));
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

/** How a fighter left the fight alive, if they did. */
export function exitOf(fight: Standing, id: string | null): Exit | null {
  return EXITS.find((exit) => exit === markOn(fight, exitMark(id))) ?? null;
}

export function isStanding(fight: Fight, { id, actor, isDefeated }: Fighter): boolean {
  return !isDefeated && !exitOf(fight, id) && !actor?.statuses.has("unconscious");
}
