import { defineAction } from "../../core/cards/perform";
import { set } from "../../core/changes/changes";
import { itemOf } from "../../core/checks";
import { refuse } from "../../core/refusal";
import { phrase } from "../../core/text";
import { aCreature } from "../models/creature";
import { WeaponData } from "../models/weapon";
import { aModifier, castTest, testOutcome, testRollOf } from "./d20-test";

/** Ruling: a failure only leaves the weapon unloaded. */
export const reload = defineAction({
  id: "reload",
  game: "dogs",
  actor: aCreature,
  item: itemOf(WeaponData),
  input: { modifier: aModifier },
  roll({ actor, item: { name, system }, input: { modifier } }, cast) {
    if (system.reload === "none" || system.loaded) refuse("DOGS.Refusal.Loaded", { name });
    return castTest({ actor, attribute: system.reload, modifier, harmless: true }, cast);
  },
  resolve(played) {
    const { item, dice } = played;
    const { name } = item;
    const row = testRollOf(dice).success
      ? { text: phrase("DOGS.Reload.Loaded", { name }), changes: [set(item, "loaded", true)] }
      : { text: phrase("DOGS.Reload.StillEmpty", { name }) };
    return { ...testOutcome(phrase("DOGS.Reload.Title", { name }), played), rows: [{ id: "reload", ...row }] };
  },
});
