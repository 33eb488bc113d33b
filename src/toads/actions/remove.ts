import { removalCard } from "../../core/features/items/remove";
import { isActor } from "../../core/foundry/access";
import { oneOf, text } from "../../core/foundry/checks";
import { Refusal, refuse } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import { defineAction } from "../../core/road/cards/perform";
import { unset } from "../../core/road/changes/changes";
import { whyNotLate } from "../../core/road/states";
import { aCreature, isCreature } from "../models/creature";
import { journey } from "../models/world";
import { clearWound, eraseWound, woundName } from "./wounds";

/** Rubs a wound out by hand. */
export const removeWound = defineAction({
  id: "removeWound",
  game: "toads",
  actor: aCreature,
  mode: "gm",
  input: { wound: text() },
  resolve({ actor, input, user }) {
    const wound = actor.system.woundAt(input.wound) ?? refuse("TOADS.Refusal.NoWound");
    if (wound.circled && !user.isGM) refuse("TOADS.Refusal.GmRemovesCircled");
    const owed = !user.isGM && whyNotLate("removeWound", actor);
    if (owed) throw new Refusal(owed);
    const card = removalCard(
      actor,
      phrase("DT.Removal.Loses", { name: woundName(wound) }),
      eraseWound(actor, wound.id),
    );
    return user.isGM
      ? card
      : { ...card, rows: card.rows?.map((row) => ({ ...row, changes: clearWound(actor, wound.id) })) };
  },
});

/** Call before an actor is updated. A wound that is typed down to the days already rested goes, by a card to undo. */
export function mendByHand(actor: unknown, changed: object): boolean {
  if (!isActor(actor) || !isCreature(actor) || actor.pack || "flags" in changed) return true;
  const mended = actor.system.woundList.find(({ id, value, rested, circled }) => {
    const typed = Number(foundry.utils.getProperty(changed, `system.wounds.${id}.value`));
    return !circled && rested > 0 && typed < value && typed <= rested;
  });
  if (mended) void removeWound({ actor, wound: mended.id });
  return !mended;
}

/** Strikes a meeting or a portal from the log of the journey. */
export const forget = defineAction({
  id: "forget",
  game: "toads",
  mode: "gm",
  input: { list: oneOf(["met", "portals"]), id: text() },
  resolve({ input: { list, id } }) {
    const entry = journey.value[list][id] ?? refuse("DT.Removal.Gone");
    const name = "name" in entry ? entry.name : phrase(`TOADS.Landscape.${entry.landscape}`);
    const change = unset(journey, `${list}.${id}`, phrase("DT.Removal.Gone"));
    return removalCard(null, phrase("TOADS.Deadline.Forgotten", { name }), change);
  },
});
