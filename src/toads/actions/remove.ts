import { removalCard } from "../../core/features/items/remove";
import { oneOf, text } from "../../core/foundry/checks";
import { refuse } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import { defineAction } from "../../core/road/cards/perform";
import { unset } from "../../core/road/changes/changes";
import { aCreature } from "../models/creature";
import { journey } from "../models/world";
import { clearWound, woundName } from "./wounds";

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
    return removalCard(actor, phrase("DT.Removal.Loses", { name: woundName(wound) }), clearWound(actor, wound.id));
  },
});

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
