import { oneOf } from "./checks";
import { refuse } from "./refusal";
import type { Phrase } from "./text";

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
  /** A new actor gets one of these. With none, it gets a picture that fits its name. */
  portraits?: readonly string[];
  /** The path below `system` of the `{value, max}` that the token bar shows. */
  bar: string;
  rollTest(actor: Actor.Implementation, key: string, options: Options): Promise<ChatMessage.Stored<"card"> | null>;
  /** The statuses that follow from the actor's data, such as `dead`. Core keeps them on its tokens. */
  conditions(actor: Actor.Implementation): string[];
  /** What `@` references in formulas can read, beside the actor's own data. */
  rollData?(actor: Actor.Implementation): Record<string, unknown>;
  /** Runs before an effect is created on the actor, and may add to its data. */
  effectBegins?(effect: ActiveEffect.Implementation, actor: Actor.Implementation): void;
  /** Takes over an edit of the token bar, which Foundry would clamp between 0 and the maximum. */
  editBar(actor: Actor.Implementation, value: number): Promise<unknown>;
}

export interface ItemType extends DocumentType {
  use?(item: Item.Implementation, options: Options): Promise<ChatMessage.Stored<"card"> | null>;
  /** Why this actor cannot be given the item, if they cannot. */
  unwanted?(item: Item.Implementation, actor: Actor.Implementation): Phrase | null;
  /** Whether the item, on arriving, finds its place free among those that are equipped. */
  equipsItself?(item: Item.Implementation, equipped: Item.Implementation[]): boolean;
}

export interface Status {
  id: string;
  /** A language key. */
  name: string;
  img: string;
}

/** What every layer may know of a game. The road and each feature add the part that they need, beside their own code. */
export interface Game {
  id: string;
  actors: Record<string, ActorType>;
  items: Record<string, ItemType>;
  rolls: (abstract new (...parameters: never[]) => object)[];
  /** Its own statuses, beside core's `dead` and `unconscious`. */
  statuses: Status[];
  /** What `rollTest` takes. No two games share a key. */
  testKeys: readonly string[];
  /** The UUIDs of its rules journal and its starter adventure. */
  rules: string;
  adventure: string;
  /** The id of the adventure's scene for play without a map. */
  landing: string;
  party(): Actor.Implementation[];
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

/** The game whose test this is, however it was typed. Anything else throws. */
export function testNamed(typed: unknown): { definition: Game; key: string } {
  const key = oneOf(games.flatMap(({ testKeys }) => testKeys))(typed, "test");
  return { key, definition: games.find(({ testKeys }) => testKeys.includes(key)) ?? refuse("DT.Refusal.Failed") };
}
