import { contentOf } from "../../core/features/creation/sources";
import { isItem } from "../../core/foundry/access";
import { oneOf, optional, shape, text, whole, type Check, type ItemOf } from "../../core/foundry/checks";
import type { Options } from "../../core/foundry/games";
import { ArgumentError, refuse } from "../../core/foundry/refusal";
import { phrase, type Phrase } from "../../core/foundry/text";
import { isGoods, type Goods } from "../models/goods";
import { MOST_COINS, PRICE_CATEGORIES, PRICES, type PriceCategory } from "../rules";

/** What is on sale. */
export interface Ware {
  category: PriceCategory;
  /** The UUID of the real thing, if there is one. */
  goods: string;
  name: string;
  /** A price that is already settled, in place of the dice. */
  price: number | null;
}

export const aPrice = whole(0, MOST_COINS);

/** A document or its UUID. A card stores the UUID. */
export const aUuid: Check<string> = (value, name) =>
  isItem(value) || value instanceof Actor ? value.uuid : text()(value, name);

export const WARE = {
  category: oneOf(PRICE_CATEGORIES),
  goods: optional(aUuid, ""),
  name: optional(text(), ""),
  price: optional(aPrice),
};

export async function goodsAt(uuid: string): Promise<ItemOf<Goods>> {
  const item: unknown = await fromUuid(uuid);
  return isItem(item) && isGoods(item) ? item : refuse("DOGS.Refusal.NoGoods");
}

/** All that this user can find to trade in, in packs and in the world. Fists are not for sale. */
export async function allGoods(): Promise<ItemOf<Goods>[]> {
  const items = await contentOf("Item", ["weapon", "armour", "possession", "spellItem"]);
  return items.filter(isGoods).filter(({ system }) => system.slug !== "fists");
}

/** The world's comes before a pack's. A service is no item, whatever it is called. */
async function goodsNamed({ name, category }: Options): Promise<ItemOf<Goods> | undefined> {
  const plain = (words: string): string => words.toLowerCase().replace(/[\s-]/g, "");
  if (typeof name !== "string" || (category && PRICES[WARE.category(category, "category")].unit !== "each")) return;
  const found = (await allGoods()).filter((item) => plain(item.name) === plain(name));
  return found.find(({ pack }) => !pack) ?? found[0];
}

/** Fills in what a request leaves out from its `goods`, or else from the item that has its `name`. */
export async function wareFor({ goods = null, ...request }: Options): Promise<Ware> {
  const found = goods === null ? await goodsNamed(request) : await goodsAt(aUuid(goods, "goods"));
  if (!found && !request.category) throw new ArgumentError("category", phrase("DOGS.Price.NoneNamed"));
  const own = found && {
    goods: found,
    category: request.category ?? found.system.priceCategory,
    price: request.price ?? found.system.price,
    name: (goods === null ? null : request.name) ?? found.name,
  };
  return shape(WARE)({ ...request, ...own }, "options");
}

export function wareOf({ name, category }: Ware): Phrase {
  return name ? phrase("DOGS.Name", { name }) : phrase(`DOGS.Price.Category.${category}`);
}
