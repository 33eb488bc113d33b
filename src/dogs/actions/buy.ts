import { addCopy } from "../../core/features/items/copies";
import { anyActor, optional, text, whole } from "../../core/foundry/checks";
import { same } from "../../core/foundry/data";
import { gameOf, type Options } from "../../core/foundry/games";
import { refuse, warnIfRefused } from "../../core/foundry/refusal";
import { phrase, say } from "../../core/foundry/text";
import { cardAt, cardsSince, isCard, isShownTo, type Card } from "../../core/road/cards/card";
import { defineAction } from "../../core/road/cards/perform";
import { rowsOf } from "../../core/road/cards/rows";
import { add, type Change } from "../../core/road/changes/changes";
import { inLane } from "../../core/road/writer/lanes";
import { aCreature, type Creature } from "../models/creature";
import { SpellItemData } from "../models/spell-item";
import { PRICES } from "../rules";
import { coins, spend } from "./coins";
import { hire, setAside } from "./hire";
import { quoteOn, type Quote } from "./quote";
import { aPrice, goodsAt, wareOf } from "./wares";

/** A place on a stall. A quote has only the first. */
const aPlace = optional(whole(0, 99), 0);
const aQuantity = optional(whole(1, 999), 1);

/** A service leaves nothing to carry. A thing with no item of its own becomes a plain one of its kind. */
async function delivery(buyer: Creature, quote: Quote, quantity: number, card: string): Promise<Change[]> {
  const followers = await hire(buyer, quote, quantity, card);
  if (followers) return followers;
  const { goods, price, category } = quote;
  const item = goods ? await goodsAt(goods) : null;
  // Each spell item has uses of its own, unless it is used up.
  if (item?.system instanceof SpellItemData && !item.system.consumable)
    return Array.from({ length: quantity }, () => addCopy(buyer, item, { price, quantity: 1 })).flat();
  if (item) return addCopy(buyer, item, { price, quantity });
  if (PRICES[category].unit !== "each") return [];
  const system = { price, quantity, priceCategory: category };
  const type = category === "weapon" || category === "armour" ? category : "possession";
  return [add(buyer, "Item", { name: say(wareOf(quote)), type, img: gameOf(buyer)?.items[type]?.img, system })];
}

/** Payment and goods are one row, so neither stands without the other and a retry only finishes the job. */
export const purchase = defineAction({
  id: "buy",
  game: "dogs",
  actor: aCreature,
  input: { quote: text(), ware: aPlace, price: aPrice, quantity: aQuantity },
  roll: ({ actor, input }) => setAside(actor, quoteOn(cardAt(input.quote), input.ware), input.quantity),
  async resolve({ id, actor, input, user }) {
    const card = cardAt(input.quote);
    if (!isShownTo(card, user)) refuse("DOGS.Refusal.NoQuote");
    const quote = quoteOn(card, input.ware);

    const { quantity } = input;
    const cost = quote.price * quantity;
    const words = { ware: wareOf(quote), quantity, cost: coins(cost) };
    return {
      title: phrase("DOGS.Price.Purchase"),
      rows: [
        {
          id: "purchase",
          target: actor,
          timing: "cost",
          text: phrase(quantity > 1 ? "DOGS.Price.PaysForSeveral" : "DOGS.Price.Pays", words),
          changes: [spend(actor, cost), ...(await delivery(actor, quote, quantity, id))],
        },
      ],
    };
  },
});

function interruptedPurchase(buyer: Actor.Implementation, quote: Card, order: Options): Card | undefined {
  return cardsSince(quote).findLast((card) => {
    const { action, actor, input, voided } = card.system;
    const ordered = { quote: input.quote, ware: input.ware ?? 0, price: input.price, quantity: input.quantity };
    const isSame = action === "buy" && actor === buyer.uuid && same(ordered, order);
    return isSame && !voided && rowsOf(card).some(({ state }) => state === "waiting");
  });
}

/**
 * An `actor` buys from a `quote`: a card or its id. At a stall, `ware` counts from 0.
 * Given a `price`, they buy at no other. If their last try was interrupted, this finishes that one.
 */
export function buy(request: Options = {}): Promise<Card | null> {
  const job = async (): Promise<Card | null> => {
    const card = isCard(request.quote) ? request.quote : cardAt(text()(request.quote, "quote"));
    const ware = aPlace(request.ware, "ware");
    const { price } = quoteOn(card, ware);
    if (aPrice(request.price ?? price, "price") !== price) refuse("DOGS.Stall.Changed");
    const order = { quote: card.id, ware, price, quantity: aQuantity(request.quantity, "quantity") };
    const interrupted = interruptedPurchase(anyActor(request.actor, "actor"), card, order);
    if (!interrupted) return purchase({ ...request, ...order });
    await interrupted.apply();
    return interrupted;
  };
  // One at a time, or a purchase that is still under way would be taken for an interrupted one.
  return warnIfRefused(() => inLane("purchase", job));
}
