import type { Data } from "../../foundry/data";
import type { Phrase } from "../../foundry/text";

/** What a change is made to, and keeps its receipt: an actor, an item, a combat or a world record. */
export interface Holder {
  readonly uuid: string;
}

export type Embedded = "Item" | "ActiveEffect";

export interface Limits {
  min?: number;
  max?: number;
  /** A maximum that is itself stored, and so may move: the number at `path`, and `plus` more. */
  upTo?: { path: string; plus: number };
  /** Refuses with these words where a limit would otherwise cut the change short. */
  orElse?: Phrase;
}

/** Paths on an item or an effect, each with the value that it has. */
export type Likeness = { path: string; value?: unknown }[];

/** The closed list of what a card can do. Paths start below `system`, and act on stored values. */
export type Change = {
  holder: string;
  /** All later rows on its holder rest on it, so they must be undone first. */
  founds?: true;
} & (
  | ({ kind: "adjust"; path: string; by: number } & Limits)
  | { kind: "set"; path: string; to?: unknown; orElse?: Phrase; expects?: { value?: unknown } }
  | { kind: "add"; type: Embedded; data: object; replaces?: Likeness[]; orElse?: Phrase; id?: string }
  | { kind: "remove"; type: Embedded; id: string; expects?: Data }
  | { kind: "cancel"; key: string }
);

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

/** Stores a value that was worked out from the one before it. Whatever led to that one cannot be undone first. */
export function swap(holder: Holder, path: string, from: unknown, to: unknown, orElse?: Phrase): Change {
  return { kind: "set", holder: holder.uuid, path, to, orElse, expects: { value: from } };
}

/**
 * Gives an actor an item or an effect. It takes the place of any that fits one of `replaces` when it applies.
 * With `orElse`, it refuses instead.
 */
export function add(
  actor: Actor.Implementation,
  type: Embedded,
  data: object,
  replaces?: Likeness[],
  orElse?: Phrase,
): Change {
  return { kind: "add", holder: actor.uuid, type, data, replaces, orElse };
}

/** An item must still be as it is now, since a copy of it may be going to someone else. */
export function remove(actor: Actor.Implementation, type: Embedded, id: string): Change {
  const item = type === "Item" ? actor.items.get(id) : undefined;
  return { kind: "remove", holder: actor.uuid, type, id, expects: item && substanceOf(item._source) };
}

/** What an item is, apart from whether it is in hand. */
export function substanceOf({ name, system }: { name?: unknown; system?: unknown }): Data {
  return Object.assign({ name }, system, { equipped: undefined });
}

/** Takes back another card's row, applied or not, and bars it until this change is undone. */
export function cancel(row: { key: string; holders: string[] }): Change[] {
  return row.holders.map((holder) => ({ kind: "cancel", holder, key: row.key }));
}

/** Takes up an offer that is good once, by barring it. */
export function claim(holder: Holder, key: string): Change {
  return { kind: "cancel", holder: holder.uuid, key };
}

/** The uuids of the items that these changes remove. */
export function itemsTakenBy(changes: Change[]): string[] {
  return changes.flatMap((change) =>
    change.kind === "remove" && change.type === "Item" ? `${change.holder}.Item.${change.id}` : [],
  );
}

export function holdersOf(changes: Change[]): string[] {
  return [...new Set(changes.map(({ holder }) => holder))];
}
