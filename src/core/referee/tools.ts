import type { Card } from "../cards/card";
import type { Options } from "../games";
import { politely } from "../refusal";
import { offeredKit } from "./kits";

/** The ways in to everything that loads on demand, for buttons and macros alike. */

export function openRefereeScreen(): Promise<unknown> {
  return politely(async () => (await import("./screen")).openScreen());
}

export function openBuilder(game: string): Promise<unknown> {
  return politely(async () => (await offeredKit(game).builder()).openBuilder());
}

export function openOpponents(): Promise<unknown> {
  return politely(async () => (await import("../creation/opponents-window")).openOpponents());
}

export async function askForTest(test: string, options: Options = {}): Promise<Card | null> {
  return (await import("./ask")).askForTest(test, options);
}

/** Makes a character from `choices`, rolling for those left out, and opens its sheet. */
export function createCharacter(game: string, choices: Options = {}): Promise<Actor.Implementation | null> {
  return politely(async () => (await import("../creation/characters")).quickCharacter(game, choices));
}

/** A GM makes `count` random monsters, or NPCs from a `level` and their kit. */
export function createOpponents(game: string, options: Options = {}): Promise<Actor.Implementation[] | null> {
  return politely(async () => (await import("../creation/opponents")).quickOpponents(game, options));
}

/** A GM makes every creature in some stat lines or, if one line cannot be read, none. */
export function importStatLines(notes: string): Promise<Actor.Implementation[] | null> {
  return politely(async () => (await import("../creation/opponents")).pastedOpponents(notes));
}
