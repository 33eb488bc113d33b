import { isItem, nameOf } from "../../foundry/access";
import { anyActor, optional, someOptions, text, whole, type Check, type ItemOf } from "../../foundry/checks";
import { same } from "../../foundry/data";
import { LARGEST, type Light } from "../../foundry/fields";
import { gameOf, type Options } from "../../foundry/games";
import { isOfTheParty, isStash } from "../../foundry/party";
import { ArgumentError, refuse } from "../../foundry/refusal";
import { phrase } from "../../foundry/text";
import { discreet } from "../../road/cards/audience";
import type { Card } from "../../road/cards/card";
import { defineAction } from "../../road/cards/perform";
import { adjust, remove, substanceOf, type Change } from "../../road/changes/changes";
import { addCopy } from "./copies";

export type Carried = ItemOf<{ quantity: number; light: Light }> & { parent: Actor.Implementation };

/** Something that an actor in the world carries, which a skill is not. */
export function isCarried(item: unknown): item is Carried {
  return isItem(item) && item.parent !== null && !item.pack && "quantity" in item.system;
}

export const carried: Check<Carried> = (value, name) => {
  if (!isCarried(value)) throw new ArgumentError(name, phrase("DT.Argument.Item"));
  return value;
};

/** Takes so many off a stack, and refuses if they are not there by the time that it applies. */
export function takeFrom(item: Item.Implementation, quantity: number): Change {
  return adjust(item, "quantity", -quantity, { min: 0, orElse: phrase("DT.Goods.TooFew", { name: item.name }) });
}

/** The same, except that the last of it takes its row along. */
export function partWith(item: Carried, quantity: number): Change {
  if (quantity > item.system.quantity) refuse("DT.Goods.TooFew", { name: item.name });
  return quantity < item.system.quantity ? takeFrom(item, quantity) : remove(item.parent, "Item", item.id ?? "");
}

/** They differ only in number. Two single things stay apart, so that each can be in a hand. */
function stacksWith(item: Carried, other: unknown): other is Carried {
  const kindOf = ({ _source }: Carried): object => ({ ...substanceOf(_source), quantity: 0 });
  if (!isCarried(other) || item.effects.size || other.effects.size) return false;
  return item.system.quantity * other.system.quantity !== 1 && same(kindOf(item), kindOf(other));
}

export const give = defineAction({
  id: "give",
  actor: anyActor,
  item: carried,
  input: {
    quantity: optional(whole(1, LARGEST)),
    /** The id of the taker's like stack. It is chosen once, or a retry could find the row that it had itself made. */
    stack: optional(text(), ""),
  },
  maxTargets: () => 1,
  resolve({ actor, item, targets: [taker], input, user }) {
    if (!taker?.testUserPermission(user, "LIMITED") || taker.uuid === actor.uuid) refuse("DT.Refusal.NotAllowed");
    if (gameOf(item) !== gameOf(taker)) refuse("DT.Refusal.OtherGame", { name: item.name });
    const { quantity: held, light } = item.system;
    const quantity = input.quantity ?? held;
    const stack = taker.items.get(input.stack);
    // Of a stack of candles, the giver keeps the one that is lit.
    const arrival = stacksWith(item, stack)
      ? [adjust(stack, "quantity", quantity, { orElse: phrase("DT.Refusal.NoLongerApplies") })]
      : addCopy(taker, item, { quantity, light: { ...light, lit: light.lit && quantity === held } });
    const words = { item: item.name, quantity, name: nameOf(actor) };
    const text = phrase(held > 1 ? "DT.Goods.Takes" : "DT.Habits.Takes", words);
    const changes = [...arrival, partWith(item, quantity)];
    return { title: phrase("DT.Habits.Gift"), rows: [{ id: "give", target: taker, text, changes }] };
  },
});

/** Moves an item, or a `quantity` of it, to another actor. The table is told unless it only passes between opponents. */
export function giveItem(
  item: Item.Implementation,
  taker: Actor.Implementation,
  options?: Options,
): Promise<Card | null> {
  const gift = carried(item, "item");
  const parties = [gift.parent, anyActor(taker, "taker")];
  const stack = taker.items.find((other) => stacksWith(gift, other))?.id;
  const open = parties.some((each) => isOfTheParty(each) || isStash(each));
  const { quantity } = someOptions(options, "options");
  return give({ item, quantity, stack, targets: [taker], mode: open ? discreet("public", parties) : "gm" });
}
