import { someOptions } from "../../foundry/checks";
import type { Options } from "../../foundry/games";
import { announce, permitted } from "../../foundry/hooks";
import { warnIfRefused } from "../../foundry/refusal";
import { offeredGame } from "../../foundry/settings";
import { openSheet } from "../../windows/open";
import { requestCharacter } from "./enrol";

/** Makes a character and opens its sheet. Resolves to null after a hook's veto. */
export async function makeCharacter(
  id: string,
  choices: object,
  ticket = foundry.utils.randomID(),
): Promise<Actor.Implementation | null> {
  if (!permitted("createCharacter", id, choices)) return null;
  const actor = game.actors.get(await requestCharacter({ game: id, ticket, choices }));
  if (!actor) return null;
  announce("createCharacter", actor);
  await openSheet(actor);
  return actor;
}

/** Makes a character from `choices`, rolling for those left out, and opens its sheet. */
export function createCharacter(id: string, choices: Options = {}): Promise<Actor.Implementation | null> {
  return warnIfRefused(async () => {
    const given = someOptions(choices, "choices");
    const maker = offeredGame(id).characters;
    return makeCharacter(id, await maker.legalChoices({ ...(await maker.randomChoices()), ...given }));
  });
}

export function openBuilder(id: string): Promise<unknown> {
  return warnIfRefused(() => offeredGame(id).openBuilder());
}
