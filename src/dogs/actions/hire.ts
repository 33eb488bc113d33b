import type { ActorData } from "../../core/features/creation/makers";
import { copyNamer } from "../../core/features/creation/numbering";
import { serve } from "../../core/features/party/employ";
import { isActor, owns, storedSystem } from "../../core/foundry/access";
import { isA, text, whole } from "../../core/foundry/checks";
import { idOf } from "../../core/foundry/ids";
import { employerOf, isCharacter } from "../../core/foundry/party";
import { refuse } from "../../core/foundry/refusal";
import { SYSTEM_ID } from "../../core/foundry/system";
import { rehearse } from "../../core/road/changes/batch";
import type { Change } from "../../core/road/changes/changes";
import { ledgerOf } from "../../core/road/changes/ledger";
import { inForce, noReceipts } from "../../core/road/changes/receipts";
import { defineRequest } from "../../core/road/writer/requests";
import type { Creature } from "../models/creature";
import { NpcData } from "../models/npc";
import { PossessionData } from "../models/possession";
import { PRICES } from "../rules";
import { spend } from "./coins";
import type { Quote } from "./quote";
import { goodsAt } from "./wares";

/**
 * A card cannot make an actor. So the writer first sets a copy of the creature aside for its buyer, out of the players'
 * sight, and the card only gives that an employer. An undo leaves it there for their next try.
 */

const MOST_AT_ONCE = 20;

/** The creature's UUID, the buyer's id, and how many. */
interface Hiring {
  creature: string;
  buyer: string;
  quantity: number;
}

/**
 * The ids of the first copies that no card has touched, whether or not they have been made yet.
 * A `card` that was cut off keeps those that it had reached.
 */
function spareIds({ creature, buyer, quantity }: Hiring, card?: string): string[] {
  const ids: string[] = [];
  for (let number = 0; ids.length < quantity; number++) {
    const id = idOf("follower", creature, buyer, String(number));
    const copy = game.actors.get(id);
    const cards = inForce(ledgerOf(copy)?.receipts ?? noReceipts()).map(({ receipt }) => receipt.id);
    if (!copy || cards.some((each) => each === card) || !(employerOf(copy) ?? cards.length)) ids.push(id);
  }
  return ids;
}

export const requestSpares = defineRequest<Hiring, void>({
  name: "spares",
  lane: "creation",
  data: { creature: text(), buyer: text(), quantity: whole(1, MOST_AT_ONCE) },
  async handle(hiring, sender) {
    const original: unknown = await fromUuid(hiring.creature);
    if (!isActor(original) || !isA(original, NpcData)) refuse("DOGS.Refusal.NoGoods");
    if (!owns(sender, game.actors.get(hiring.buyer))) refuse("DT.Refusal.NotAllowed");
    if (!game.user.isGM) refuse("DT.Party.NeedsGm");

    const { prototypeToken, flags, ...source } = original.pack
      ? game.actors.fromCompendium(original)
      : original.toObject();
    const nextName = copyNamer();
    const copies: ActorData[] = spareIds(hiring)
      .filter((id) => !game.actors.has(id))
      .map((_id) => {
        const name = nextName(original.name);
        const system = { ...storedSystem(original), employer: "" };
        const own = { prototypeToken: { ...prototypeToken, name }, flags: { ...flags, [SYSTEM_ID]: {} } };
        return structuredClone({ ...source, ...own, _id, name, system, folder: null, ownership: { default: 0 } });
      });
    if (copies.length) await Actor.createDocuments(copies, { keepId: true });
  },
});

/** Null for a ware that is no creature. One that is priced by the day is hired alone, for so many days. */
async function hiringOf(buyer: Creature, { goods, category }: Quote, quantity: number): Promise<Hiring | null> {
  const item = goods ? await goodsAt(goods) : null;
  if (!isA(item, PossessionData) || !item.system.creature) return null;
  if (!isCharacter(buyer)) refuse("DT.Party.CannotFollow");
  return {
    creature: item.system.creature,
    buyer: buyer.id ?? "",
    quantity: PRICES[category].unit === "each" ? quantity : 1,
  };
}

/** Call before a purchase is worked out. Nothing is made for someone who cannot pay. */
export async function setAside(buyer: Creature, quote: Quote, quantity: number): Promise<void> {
  const hiring = await hiringOf(buyer, quote, quantity);
  if (!hiring) return;
  rehearse([spend(buyer, quote.price * quantity)]);
  await requestSpares(hiring);
}

/** Whatever befalls a follower afterwards is in the way of undoing this, since it may have been given goods or robbed. */
export async function hire(buyer: Creature, quote: Quote, quantity: number, card: string): Promise<Change[] | null> {
  const hiring = await hiringOf(buyer, quote, quantity);
  return (
    hiring &&
    spareIds(hiring, card).map((id) => ({
      ...serve(game.actors.get(id) ?? refuse("DOGS.Refusal.NoGoods"), buyer),
      founds: true,
    }))
  );
}
