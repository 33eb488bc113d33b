import type { Update } from "../documents/access";
import { gameOf, type GameId } from "../games";
import type { Pace, SortKey } from "../rules/turn-order";
import { fighterAt, fightersOf, type Fight, type Fighter } from "./fight";

/** A fact on the tracker, in words already translated. */
export interface Note {
  text: string;
  hint?: string;
  /** A Font Awesome name, such as `skull`. */
  icon?: string;
  img?: string | null;
  alarm?: boolean;
}

export interface Button {
  id: string;
  label: string;
  icon?: string;
  pressed?: boolean;
  run(): unknown;
}

/** What a game shows on a fighter's row, for this viewer. */
export interface FighterView {
  /** Neighbouring rows with the same heading share it. */
  heading?: string;
  /** Why the fighter stands where they do. */
  badge?: Note;
  notes: Note[];
  /** One of these is pressed. */
  choices?: Button[];
  buttons?: Button[];
}

/** What a game shows above the rows. */
export interface FightView {
  steps?: { label: string; current: boolean }[];
  lines: Note[];
  buttons?: Button[];
}

export interface Views {
  fightView(fight: Fight): FightView;
  fighterView(fight: Fight, fighter: Fighter): FighterView;
}

/** All that core knows of how a game fights. */
export interface FightRules {
  game: GameId;
  sortKey(fight: Fight, fighter: Fighter): SortKey;
  /** Whether a key that changes in mid-round counts at once, rather than from the next round. */
  sortsAtOnce: boolean;
  /** Whether the fight pauses after a round's last turn. */
  recaps: boolean;
  /** For a game whose rounds have no turns until a die is rolled. `roll` runs on the writer. */
  initiative?: { isDue(fight: Fight): boolean; roll(fight: Fight): Promise<unknown> };
  goesFirst?(fight: Fight, id: string): boolean;
  turnsOwed?(fight: Fight, id: string): number;
  hasLeft?(fight: Fight, id: string): boolean;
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
  init?(): void;
}

export const fightRules: FightRules[] = [];

export function rulesForActor(actor: { type: string } | null): FightRules | undefined {
  return fightRules.find((rules) => actor && rules.game === gameOf(actor)?.id);
}

/** A fight takes its rules from its combatants. With no actor among them it is a plain list. */
export function rulesOf(fight: Fight): FightRules | undefined {
  return rulesForActor(fightersOf(fight).find(({ actor }) => rulesForActor(actor) !== undefined)?.actor ?? null);
}

export function awaitsInitiative(fight: Fight): boolean {
  return rulesOf(fight)?.initiative?.isDue(fight) ?? false;
}

function isDown({ actor }: Fighter): boolean {
  return actor?.statuses.has("unconscious") ?? false;
}

/** The defeated and the departed never get a turn. With Skip Defeated on, neither do those who are down. */
export function paceOf(fight: Fight): Pace {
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
