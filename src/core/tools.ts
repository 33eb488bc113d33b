import type { Card } from "./cards/card";
import { someOptions } from "./checks";
import type { Options } from "./games";
import { politely } from "./refusal";
import { offeredGame } from "./settings";

/** The ways in to everything that loads on demand, for buttons and macros alike. */

export function openBuilder(game: string): Promise<unknown> {
  return politely(async () => (await offeredGame(game).load.builder()).openBuilder());
}

export function openOpponents(): Promise<unknown> {
  return politely(async () => (await import("./creation/opponents-window")).openOpponents());
}

export async function askForTest(test: string, options: Options = {}): Promise<Card | null> {
  return (await import("./referee/ask")).askForTest(test, someOptions(options, "options"));
}

/** Makes a character from `choices`, rolling for those left out, and opens its sheet. */
export function createCharacter(game: string, choices: Options = {}): Promise<Actor.Implementation | null> {
  return politely(async () =>
    (await import("./creation/characters")).quickCharacter(game, someOptions(choices, "choices")),
  );
}

/** A GM makes `count` random monsters, or NPCs from a `level` and their kit. */
export function createOpponents(game: string, options: Options = {}): Promise<Actor.Implementation[] | null> {
  return politely(async () =>
    (await import("./creation/opponents")).quickOpponents(game, someOptions(options, "options")),
  );
}

/** A GM makes every creature in some stat lines or, if one line cannot be read, none. */
export function importStatLines(notes: string): Promise<Actor.Implementation[] | null> {
  return politely(async () => (await import("./creation/opponents")).pastedOpponents(notes));
}

export async function addToFight(options: Options): Promise<Combat.Implementation | null> {
  return (await import("./fights/add")).addToFight(someOptions(options, "options"));
}
