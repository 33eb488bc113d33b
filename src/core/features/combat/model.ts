import type { Data } from "../../foundry/data";
import { textField, wholeField } from "../../foundry/fields";
import { isCharacterOrFollower } from "../../foundry/party";
import { refuse } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import type { Phrase } from "../../foundry/text";
import { set, type Change } from "../../road/changes/changes";
import type { Round, SortKey } from "../../rules/turn-order";

const { fields } = foundry.data;

/** What a game's rules read of a combat, so that they can also be asked about a round or a mark that is not saved yet. */
export type Standing = Pick<Combat.Implementation, "round" | "started" | "combatants" | "settings"> & {
  system: Stored;
};

/** A stored combatant, which always has these two. */
export type StoredCombatant = Combatant.Implementation & { id: string; name: string };

export interface CombatState extends Round {
  /** The round that `done` and `acting` belong to. */
  round: number;
  /** What each combatant was last sorted by. */
  keys: Record<string, SortKey | undefined>;
  /** Each combatant's latest turn that has counted against timers, so that stepping back and forth counts none twice. */
  counted: Record<string, number | undefined>;
  /** Whatever a game must remember of combatants who may leave the tracker. */
  tallies: Record<string, object | undefined>;
}

type Stored = CombatState & { marks: Data };

/** All of a combat's state is on the Combat, so that a card changes it in one write. */
export class CombatData
  extends foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, Combat.Implementation>
  implements Stored
{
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
    Combat: { base: typeof CombatData };
  }
}

/** What cards and players note on a combat, such as `["intent", combatantId]` or `["first", round]`. */
export type Mark = readonly [name: string, ...scope: (string | number | null)[]];

export function markKey(mark: Mark): string {
  return mark.join("-");
}

export function markOn(combat: Standing, mark: Mark): string {
  const value = combat.system.marks[markKey(mark)];
  return typeof value === "string" ? value : "";
}

export function setMark(combat: Combat.Implementation, mark: Mark, value: string, orElse?: Phrase): Change {
  return set(combat, `marks.${markKey(mark)}`, value, orElse);
}

export function stateOf(combat: Standing): CombatState {
  const { round, order, done, acting, keys, counted, tallies } = combat.system;
  return { round, order, done, acting, keys, counted, tallies };
}

/** The combat as it would stand in another round, or with more marks. */
export function supposing(combat: Standing, { round = combat.round, marks = {} }): Standing {
  const { combatants, settings } = combat;
  const system = { ...stateOf(combat), marks: { ...combat.system.marks, ...marks } };
  return { round, started: round > 0, combatants, settings, system };
}

/** Before a combat begins, plans are made for its first round. */
export function comingRound(combat: Standing): number {
  return Math.max(combat.round, 1);
}

export function combatAt(id: string): Combat.Implementation {
  return game.combats.get(id) ?? refuse("DT.Fight.Refusal.Over");
}

export function isStored(combatant: Combatant.Implementation): combatant is StoredCombatant {
  return combatant.id !== null;
}

export function combatantsOf(combat: Standing): StoredCombatant[] {
  return combat.combatants.contents.filter(isStored);
}

export function combatantAt(combat: Standing, id: string): StoredCombatant | undefined {
  const combatant = combat.combatants.get(id);
  return combatant && isStored(combatant) ? combatant : undefined;
}

export function combatantIn(
  combat: Combat.Implementation,
  { uuid }: Actor.Implementation,
): StoredCombatant | undefined {
  return combatantsOf(combat).find(({ actor }) => actor?.uuid === uuid);
}

/** The combat that an actor is in. Of several it is the one being played: one that has begun, and then the active one. */
export function combatOf(actor: Actor.Implementation): Combat.Implementation | undefined {
  const rank = ({ active, started }: Combat.Implementation): number => 2 * Number(started) + Number(active);
  return game.combats.filter((combat) => combatantIn(combat, actor) !== undefined).sort((a, b) => rank(b) - rank(a))[0];
}

/** Our ruling: a follower, and whoever a player owns or whose token is friendly, fights beside the characters. */
export function isFriend({ actor, token }: StoredCombatant): boolean {
  if (token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return true;
  return Boolean(actor && (actor.hasPlayerOwner || isCharacterOrFollower(actor)));
}

/** Each actor once, however many tokens it has in the combat. */
export function actorsIn(combat: Combat.Implementation): Actor.Implementation[] {
  return [...new Set(combatantsOf(combat).flatMap(({ actor }) => actor ?? []))];
}

/** An option on the writer's own updates, so that the hooks can tell them from a card's or a module's. */
export const BY_WRITER = `${SYSTEM_ID}-fight`;
