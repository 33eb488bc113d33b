import { owns, updateDocument } from "../../foundry/access";
import { optional, text } from "../../foundry/checks";
import { gameOf } from "../../foundry/games";
import { idOf } from "../../foundry/ids";
import { hasLeft } from "../../foundry/party";
import { refuse } from "../../foundry/refusal";
import { offeredGame } from "../../foundry/settings";
import { defineRequest } from "../../road/writer/requests";
import { grantOn, heirIdOf, type Grant } from "./grant";
import { passOnKit } from "./inherit";

interface Order {
  game: string;
  ticket: string;
  choices: unknown;
  /** The id of a card that allows a replacement, or blank. */
  replaces: string;
}

/** The others may see its name and face. A replacement belongs to whoever had the character before it. */
async function create(
  _id: string,
  order: Order,
  sender: User.Implementation,
  grant?: Grant,
): Promise<Actor.Implementation> {
  if (!game.user.can("ACTOR_CREATE")) refuse("DT.Create.NeedsGm");
  const maker = await offeredGame(grant ? gameOf(grant.departed)?.id : order.game).characterMaker();
  const data = await maker.characterFrom(await maker.legalChoices(order.choices, sender), sender, grant);
  const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = { default: LIMITED, ...grant?.departed.ownership, [sender.id ?? ""]: OWNER };
  return (await Actor.create({ ...data, _id, ownership }, { keepId: true })) ?? refuse("DT.Create.Failed");
}

/** Makes a character from legal choices, and assigns it to its player if they have none in play. A retry finishes the job. */
async function enrol(order: Order, sender: User.Implementation): Promise<string> {
  const grant = order.replaces ? grantOn(order.replaces) : undefined;
  if (grant && !owns(sender, grant.departed)) refuse("DT.Refusal.NotAllowed");
  const id = grant ? heirIdOf(grant.departed) : idOf("character", sender.id ?? "", order.ticket);
  const actor = game.actors.get(id) ?? (await create(id, order, sender, grant));

  for (const user of game.users) {
    const { character, isGM } = user;
    const isOwner = actor.ownership[user.id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
    const isFree = !character || (hasLeft(character) && character !== actor);
    if (!isGM && isFree && (isOwner || character === grant?.departed)) await updateDocument(user, { character: id });
  }
  if (grant?.kit) await passOnKit(grant.departed, actor);
  return id;
}

/** Asks the writer for a character, and resolves to its id. Asking again with the same ticket makes no second one. */
export const requestCharacter = defineRequest<Order, string>({
  name: "character",
  lane: "creation",
  // The game checks the choices.
  data: { game: text(), ticket: text(), choices: (value) => value, replaces: optional(text(), "") },
  handle: enrol,
});
