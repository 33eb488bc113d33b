import { set, type Change } from "../changes/changes";
import type { Data } from "../data";
import { textField, wholeField } from "../models/fields";
import { refuse } from "../refusal";
import type { Round, SortKey } from "../rules/turn-order";
import { SYSTEM_ID } from "../system";
import type { Phrase } from "../text";

const { fields } = foundry.data;

export type Fight = Combat.Implementation;

/** What a game's rules read of a fight, so that they can also be asked about a round or a mark that is not saved yet. */
export type Standing = Pick<Fight, "round" | "started" | "combatants" | "settings"> & { system: Stored };

/** A stored combatant, which always has these two. */
export type Fighter = Combatant.Implementation & { id: string; name: string };

export interface FightState extends Round {
  /** The round that `done` and `acting` belong to. */
  round: number;
  /** What each fighter was last sorted by. */
  keys: Record<string, SortKey | undefined>;
  /** Each fighter's latest turn that has counted against timers, so that stepping back and forth counts none twice. */
  counted: Record<string, number | undefined>;
  /** Whatever a game must remember of fighters who may leave the tracker. */
  tallies: Record<string, object | undefined>;
}

type Stored = FightState & { marks: Data };

/** All of a fight's state is on the Combat, so that a card changes it in one write. */
export class FightData extends foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, Fight> implements Stored {
  declare round: number;
  declare order: string[];
  declare done: string[];
  declare acting: string;
  declare keys: Stored["keys"];
  declare counted: Stored["counted"];
  declare tallies: Stored["tallies"];
  declare marks: Stored["marks"];

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      round: wholeField(0),
      order: new fields.ArrayField(textField()),
      done: new fields.ArrayField(textField()),
      acting: textField(),
      keys: new fields.ObjectField(),
      counted: new fields.ObjectField(),
      tallies: new fields.ObjectField(),
      marks: new fields.ObjectField(),
    };
  }
}

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Combat: { base: typeof FightData };
  }
}

/** What cards and players note on a fight, such as `["intent", fighterId]` or `["first", round]`. */
export type Mark = readonly [name: string, ...scope: (string | number | null)[]];

export function markKey(mark: Mark): string {
  return mark.join("-");
}

export function markOn(fight: Standing, mark: Mark): string {
  const value = fight.system.marks[markKey(mark)];
  return typeof value === "string" ? value : "";
}

export function setMark(fight: Fight, mark: Mark, value: string, orElse?: Phrase): Change {
  return set(fight, `marks.${markKey(mark)}`, value, orElse);
}

export function stateOf(fight: Standing): FightState {
  const { round, order, done, acting, keys, counted, tallies } = fight.system;
  return { round, order, done, acting, keys, counted, tallies };
}

/** The fight as it would stand in another round, or with more marks. */
export function supposing(fight: Standing, { round = fight.round, marks = {} }): Standing {
  const { combatants, settings } = fight;
  const system = { ...stateOf(fight), marks: { ...fight.system.marks, ...marks } };
  return { round, started: round > 0, combatants, settings, system };
}

/** Before a fight begins, plans are made for its first round. */
export function comingRound(fight: Standing): number {
  return Math.max(fight.round, 1);
}

export function fightAt(id: string): Fight {
  return game.combats.get(id) ?? refuse("DT.Fight.Refusal.Over");
}

function isFighter(combatant: Combatant.Implementation): combatant is Fighter {
  return combatant.id !== null;
}

export function fightersOf(fight: Standing): Fighter[] {
  return fight.combatants.contents.filter(isFighter);
}

export function fighterAt(fight: Standing, id: string): Fighter | undefined {
  const fighter = fight.combatants.get(id);
  return fighter && isFighter(fighter) ? fighter : undefined;
}

export function fighterIn(fight: Fight, { uuid }: Actor.Implementation): Fighter | undefined {
  return fightersOf(fight).find(({ actor }) => actor?.uuid === uuid);
}

/** The fight that an actor is in; of several, one that has begun. */
export function fightOf(actor: Actor.Implementation): Fight | undefined {
  const fights = game.combats.filter((fight) => fighterIn(fight, actor) !== undefined);
  return fights.find(({ started }) => started) ?? fights[0];
}

/** Each actor once, however many tokens it has in the fight. */
export function actorsIn(fight: Fight): Actor.Implementation[] {
  return [...new Set(fightersOf(fight).flatMap(({ actor }) => actor ?? []))];
}

/** An option on the writer's own updates, so that the hooks can tell them from a card's or a module's. */
export const CONDUCTED = `${SYSTEM_ID}-fight`;
