import { oneOf } from "../checks";
import type { CharacterMaker, OpponentMaker } from "../creation/makers";
import type { GameId } from "../games";
import { refuse } from "../refusal";
import { offeredGames } from "../settings";
import type { Phrase } from "../text";
import type { RefereePanel } from "./panel";
import type { Tests } from "./tests";

/** What a roll link shows and does. */
export interface Link {
  label: Phrase;
  follow(): unknown;
}

/** What a game gives to creation, the referee screen and roll links. The functions that return promises load on demand. */
export interface Kit {
  id: GameId;
  /** The UUIDs of its rules journal and its starter adventure. */
  rules: string;
  adventure: string;
  testKeys: readonly string[];
  party(): Actor.Implementation[];
  tests(): Promise<Tests>;
  characters(): Promise<CharacterMaker>;
  builder(): Promise<{ openBuilder(): Promise<unknown> }>;
  opponents(): Promise<OpponentMaker>;
  panel(): Promise<RefereePanel>;
  /** Its own roll links, by command. Each is given the rest of the link, and throws if that makes no sense. */
  links?: Record<string, (words: string) => Promise<Link>>;
}

export const kits: Kit[] = [];

export function offeredKits(): Kit[] {
  return kits.filter((kit) => offeredGames().some(({ id }) => id === kit.id));
}

export function offeredKit(id: unknown): Kit {
  return offeredKits().find((kit) => kit.id === id) ?? refuse("DT.Create.NotOffered", { game: String(id) });
}

/** The two games name their tests differently, so a key tells whose it is. Anything else throws. */
export function testNamed(typed: unknown): { kit: Kit; key: string } {
  const key = oneOf(kits.flatMap(({ testKeys }) => testKeys))(typed, "test");
  return { key, kit: kits.find(({ testKeys }) => testKeys.includes(key)) ?? refuse("DT.Refusal.Failed") };
}
