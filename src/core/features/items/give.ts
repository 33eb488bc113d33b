import { isItem, nameOf } from "../../foundry/access";
import { anyActor, type Check } from "../../foundry/checks";
import { actorType, gameOf } from "../../foundry/games";
import { ArgumentError, refuse } from "../../foundry/refusal";
import { phrase } from "../../foundry/text";
import { discreet } from "../../road/cards/audience";
import type { Card } from "../../road/cards/card";
import { defineAction } from "../../road/cards/perform";
import { remove } from "../../road/changes/changes";
import { addCopy } from "./copies";

/** Something that an actor in the world carries, which a skill is not. */
export function isCarried(item: unknown): item is Item.Implementation & { parent: Actor.Implementation } {
  return isItem(item) && item.parent !== null && !item.pack && "quantity" in item.system;
}

const carried: Check<Item.Implementation> = (value, name) => {
  if (!isCarried(value)) throw new ArgumentError(name, phrase("DT.Argument.Item"));
  return value;
};

export const give = defineAction({
  id: "give",
  actor: anyActor,
  item: carried,
  maxTargets: () => 1,
  resolve({ actor, item, targets: [taker], user }) {
    if (!taker?.testUserPermission(user, "LIMITED") || taker.uuid === actor.uuid) refuse("DT.Refusal.NotAllowed");
    if (gameOf(item) !== gameOf(taker)) refuse("DT.Refusal.OtherGame", { name: item.name });

    const changes = [...addCopy(taker, item), remove(actor, "Item", item.id ?? "")];
    const text = phrase("DT.Habits.Takes", { item: item.name, name: nameOf(actor) });
    return { title: phrase("DT.Habits.Gift"), rows: [{ id: "give", target: taker, text, changes }] };
  },
});

/** Moves an item to another actor. The table is told unless it only passes between opponents. */
export function giveItem(item: Item.Implementation, taker: Actor.Implementation): Promise<Card | null> {
  const parties = [carried(item, "item").parent, anyActor(taker, "taker")];
  const open = parties.some((each) => each && actorType(each)?.character);
  return give({ item, targets: [taker], mode: open ? discreet("public", parties) : "gm" });
}
