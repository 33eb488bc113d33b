import type { Update } from "../documents/access";
import { gameOf, type Game } from "../games";
import type { Pace, SortKey } from "../rules/turn-order";
import { fighterAt, fightersOf, type Fight, type Fighter, type Standing } from "./fight";
import type { Views } from "./game-views";

/** All that core knows of how a game fights. */
export interface FightRules {
  sortKey(fight: Standing, fighter: Fighter): SortKey;
  /** Whether a key that changes in mid-round counts at once, rather than from the next round. */
  sortsAtOnce: boolean;
  /** Whether the fight pauses after a round's last turn. */
  recaps: boolean;
  /** For a game whose rounds have no turns until a die is rolled. `roll` runs on the writer. */
  initiative?: { isDue(fight: Standing): boolean; roll(fight: Fight): Promise<unknown> };
  goesFirst?(fight: Standing, id: string): boolean;
  turnsOwed?(fight: Standing, id: string): number;
  hasLeft?(fight: Standing, id: string): boolean;
  /** What to remember of a fighter, in case they are taken off the tracker. */
  tally?(fight: Fight, fighter: Fighter): object | undefined;
  /** Runs on the writer, once for each turn. The turns are named by `turnNumber`. */
  turnsEnded?(fight: Fight, actor: Actor.Implementation, turns: number[]): Promise<unknown>;
  /** Runs on the writer when a fight that had begun is deleted. */
  ended(fight: Fight): Promise<unknown>;
  /** What a fresh copy of an opponent stores in place of its harm. */
  unhurt(actor: Actor.Implementation): Update;
  /** Loaded on demand, when there is a fight to show. */
  views(): Promise<Views>;
}

/** A fight takes its game from its combatants. With no actor among them it is a plain list. */
export function gameIn(fight: Standing): Game | undefined {
  const actor = fightersOf(fight).find((each) => each.actor && gameOf(each.actor))?.actor;
  return actor ? gameOf(actor) : undefined;
}

export function rulesOf(fight: Standing): FightRules | undefined {
  return gameIn(fight)?.fights;
}

export function awaitsInitiative(fight: Standing): boolean {
  return rulesOf(fight)?.initiative?.isDue(fight) ?? false;
}

function isDown({ actor }: Fighter): boolean {
  return actor?.statuses.has("unconscious") ?? false;
}

/** The defeated and the departed never get a turn. With Skip Defeated on, neither do those who are down. */
export function paceOf(fight: Standing): Pace {
  const rules = rulesOf(fight);
  return {
    goesFirst: (id) => rules?.goesFirst?.(fight, id) ?? false,
    turnsOwed: (id) => rules?.turnsOwed?.(fight, id) ?? 1,
    isPassedOver(id): boolean {
      const fighter = fighterAt(fight, id);
      if (!fighter || fighter.isDefeated || rules?.hasLeft?.(fight, id)) return true;
      return Boolean(fight.settings.skipDefeated) && isDown(fighter);
    },
  };
}
