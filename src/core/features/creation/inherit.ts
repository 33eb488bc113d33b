import { nameOf } from "../../foundry/access";
import { anyActor } from "../../foundry/checks";
import { gameOf } from "../../foundry/games";
import { idOf } from "../../foundry/ids";
import { employerOf, isCharacter } from "../../foundry/party";
import { refuse } from "../../foundry/refusal";
import { phrase } from "../../foundry/text";
import type { Card } from "../../road/cards/card";
import { defineAction } from "../../road/cards/perform";
import { add, remove } from "../../road/changes/changes";
import { copiesOf } from "../items/copies";
import { isCarried } from "../items/give";
import { serve } from "../party/employ";

/** An actor's kit, coins and followers go to another character in one row, so that none of it can be had twice. */
export const inherit = defineAction({
  id: "inherit",
  mode: "public",
  actor: anyActor,
  maxTargets: () => 1,
  resolve({ actor: departed, targets: [heir] }) {
    const fits = heir && isCharacter(heir) && gameOf(heir) === gameOf(departed) && heir.uuid !== departed.uuid;
    if (!fits) refuse("DT.Refusal.NotAllowed");
    const kit = departed.items.contents.filter(isCarried);
    const changes = [
      ...copiesOf(kit, heir.items.contents).map((copy) => add(heir, "Item", copy)),
      ...kit.map(({ id }) => remove(departed, "Item", id ?? "")),
      ...(gameOf(heir)?.passPurse?.(departed, heir) ?? []),
      ...game.actors
        .filter((actor) => employerOf(actor)?.uuid === departed.uuid)
        .map((follower) => serve(follower, heir)),
    ];
    const text = phrase("DT.Party.Row.inherits", { name: nameOf(departed) });
    return { title: phrase("DT.Habits.Gift"), rows: [{ id: "kit", target: heir, text, changes }] };
  },
});

/** An heir inherits once. One that is deleted and made again has the same id, and inherits afresh. */
export function kitCardId(heir: Actor.Implementation): string {
  return idOf("kit", heir.id ?? "", String(heir._stats.createdTime));
}

export function passOnKit(departed: Actor.Implementation, heir: Actor.Implementation): Promise<Card | null> {
  return inherit({ actor: departed, targets: [heir], cardId: kitCardId(heir) });
}
