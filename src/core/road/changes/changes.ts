import type { Phrase } from "../../foundry/text";

/** What a change is made to, and keeps its receipt: an actor, an item, a combat or a world record. */
export interface Holder {
  readonly uuid: string;
}

export type Embedded = "Item" | "ActiveEffect";

export interface Limits {
  min?: number;
  max?: number;
  /** Refuses with these words where the limit would otherwise cut the change short. */
  orElse?: Phrase;
}

/** The closed list of what a card can do. Paths start below `system`, and act on stored values. */
export type Change = { holder: string } & (
  | ({ kind: "adjust"; path: string; by: number } & Limits)
  | { kind: "set"; path: string; to: unknown; orElse?: Phrase }
  | { kind: "add"; type: Embedded; data: object }
  | { kind: "remove"; type: Embedded; id: string }
  | { kind: "cancel"; key: string }
);

/** Moves a number. Undo moves it back by as much as it really moved. */
export function adjust(holder: Holder, path: string, by: number, limits: Limits = {}): Change {
  return { kind: "adjust", holder: holder.uuid, path, by, ...limits };
}

/** Stores a value, or a new entry of a map. With `orElse`, refuses if it is already so. */
export function set(holder: Holder, path: string, to: unknown, orElse?: Phrase): Change {
  return { kind: "set", holder: holder.uuid, path, to, orElse };
}

/** Removes an entry of a map. With `orElse`, refuses if it is already gone. */
export function unset(holder: Holder, path: string, orElse?: Phrase): Change {
  return set(holder, path, undefined, orElse);
}

/** Gives an actor an item or an effect, under an id derived from the row. */
export function add(actor: Actor.Implementation, type: Embedded, data: object): Change {
  return { kind: "add", holder: actor.uuid, type, data };
}

export function remove(actor: Actor.Implementation, type: Embedded, id: string): Change {
  return { kind: "remove", holder: actor.uuid, type, id };
}

/** Takes back another card's row, applied or not, and bars it until this change is undone. */
export function cancel(row: { key: string; holders: string[] }): Change[] {
  return row.holders.map((holder) => ({ kind: "cancel", holder, key: row.key }));
}

/** Takes up an offer that is good once, by barring it. */
export function claim(holder: Holder, key: string): Change {
  return { kind: "cancel", holder: holder.uuid, key };
}
