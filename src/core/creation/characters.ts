import type { Options } from "../games";
import { announce, permitted } from "../hooks";
import { offeredGame } from "../settings";
import { openSheet } from "../windows/open";
import { requestCharacter } from "./request";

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

export async function quickCharacter(id: string, given: Options = {}): Promise<Actor.Implementation | null> {
  const maker = await offeredGame(id).load.characters();
  return makeCharacter(id, await maker.legalChoices({ ...(await maker.randomChoices()), ...given }));
}
