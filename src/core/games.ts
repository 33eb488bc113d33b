import type { Card } from "./cards/card";

export type GameId = "toads" | "dogs";

/** Options as a macro gave them. The action that receives them checks each one. */
export type Options = Record<string, unknown>;

export interface DocumentType {
  model: abstract new (...parameters: never[]) => object;
  sheet: abstract new (...parameters: never[]) => object;
  /** The picture that a new document starts with. */
  img: string;
}

export interface ActorType extends DocumentType {
  /** Characters get linked, friendly tokens; opponents get unlinked, hostile ones. */
  character: boolean;
  /** The path below `system` of the `{value, max}` that the token bar shows. */
  bar: string;
  rollTest(actor: Actor.Implementation, key: string, options: Options): Promise<Card | null>;
  /** The statuses that follow from the actor's data, such as `dead`. Core keeps them on its tokens. */
  conditions(actor: Actor.Implementation): string[];
  /** What `@` references in formulas can read, beside the actor's own data. */
  rollData?(actor: Actor.Implementation): Record<string, unknown>;
  /** Takes over an edit of the token bar, which Foundry would clamp between 0 and the maximum. */
  editBar(actor: Actor.Implementation, value: number): Promise<unknown>;
}

export interface ItemType extends DocumentType {
  use?(item: Item.Implementation, options: Options): Promise<Card | null>;
  /** Whether the item, on arriving, finds its place free. `owned` includes those that arrive just before it. */
  equipsItself?(item: Item.Implementation, owned: Item.Implementation[]): boolean;
}

export interface Status {
  id: string;
  /** A language key. */
  name: string;
  img: string;
}

/** All that core knows of a game. */
export interface Game {
  id: GameId;
  actors: Record<string, ActorType>;
  items: Record<string, ItemType>;
  rolls: (abstract new (...parameters: never[]) => object)[];
  /** Its own statuses, beside core's `dead` and `unconscious`. */
  statuses: Status[];
  /** Imports every one of its actions. They are no part of boot, so a world never loads a game that it does not play. */
  loadActions(): Promise<unknown>;
  /** Registers its settings and hooks. */
  init?(): void;
}

export const games: Game[] = [];

interface Typed {
  type: string;
}

/** Undefined for a type that a module added. */
export function gameOf({ type }: Typed): Game | undefined {
  return games.find(({ actors, items }) => type in actors || type in items);
}

export function actorType(actor: Typed): ActorType | undefined {
  return gameOf(actor)?.actors[actor.type];
}

export function itemType(item: Typed): ItemType | undefined {
  return gameOf(item)?.items[item.type];
}
