import { optional, someOptions, text } from "../../foundry/checks";
import type { Options } from "../../foundry/games";
import { announce, permitted } from "../../foundry/hooks";
import { refuse, warnIfRefused } from "../../foundry/refusal";
import { offeredGame } from "../../foundry/settings";
import { isCard, type Card } from "../../road/cards/card";
import { openSheet } from "../../windows/open";
import { requestCharacter } from "./enrol";

function cardId(card: unknown): string {
  return isCard(card) ? card.id : optional(text(), "")(card, "replaces");
}

/** Makes a character and opens its sheet. Resolves to null after a hook's veto. */
export async function makeCharacter(
  id: string,
  choices: object,
  replaces: string,
  ticket = foundry.utils.randomID(),
): Promise<Actor.Implementation | null> {
  if (!permitted("createCharacter", id, choices)) return null;
  const actor = game.actors.get(await requestCharacter({ game: id, ticket, choices, replaces }));
  if (!actor) return null;
  announce("createCharacter", actor);
  await openSheet(actor);
  return actor;
}

/** Makes a character from `choices`, rolling for those left out, and opens its sheet. It `replaces` by a card's leave. */
export function createCharacter(id: string, choices: Options = {}): Promise<Actor.Implementation | null> {
  return warnIfRefused(async () => {
    const given = someOptions(choices, "choices");
    // The dice go to the chat, so they are not thrown for a character that nobody can make.
    if (!game.users.activeGM && !game.user.can("ACTOR_CREATE")) refuse("DT.Create.NeedsGm");
    const [maker, replaces] = [await offeredGame(id).characterMaker(), cardId(given.replaces)];
    return makeCharacter(id, await maker.legalChoices({ ...(await maker.randomChoices(given)), ...given }), replaces);
  });
}

export function openBuilder(id: string, replaces?: Card | string): Promise<unknown> {
  return warnIfRefused(() => offeredGame(id).openBuilder(cardId(replaces)));
}
