import { write } from "../documents/access";
import { idOf } from "../ids";
import { refuse } from "../refusal";
import { offeredGame } from "../settings";

interface Order {
  game: string;
  ticket: string;
  choices: unknown;
}

/** Makes a character from legal choices and gives it to whoever sent them. The others may see its name and face. */
export async function enrol(order: Order, sender: User.Implementation): Promise<string> {
  const _id = idOf("character", sender.id ?? "", order.ticket);
  if (game.actors.has(_id)) return _id;
  if (!game.user.can("ACTOR_CREATE")) refuse("DT.Create.NeedsGm");

  const maker = await offeredGame(order.game).load.characters();
  const data = await maker.characterFrom(await maker.legalChoices(order.choices));
  const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = { default: LIMITED, [sender.id ?? ""]: OWNER };
  const actor = await Actor.create({ ...data, _id, ownership }, { keepId: true });
  if (!actor) refuse("DT.Create.Failed");
  if (!sender.isGM && !sender.character) await write(sender, { character: _id });
  return _id;
}
