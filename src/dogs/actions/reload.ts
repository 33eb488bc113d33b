import { itemOf } from "../../core/foundry/checks";
import { refuse } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import { defineAction } from "../../core/road/cards/perform";
import { set } from "../../core/road/changes/changes";
import { aCreature } from "../models/creature";
import { WeaponData } from "../models/weapon";
import { aModifier, rollSkillTest, testOutcome, testRollOf } from "./d20-test";

/** Ruling: a failure only leaves the weapon unloaded. */
export const reload = defineAction({
  id: "reload",
  game: "dogs",
  actor: aCreature,
  item: itemOf(WeaponData),
  input: { modifier: aModifier },
  roll({ actor, item: { name, system }, input: { modifier } }, rollDice) {
    if (system.reload === "none" || system.loaded) refuse("DOGS.Refusal.Loaded", { name });
    return rollSkillTest({ actor, attribute: system.reload, modifier, harmless: true }, rollDice);
  },
  resolve(call) {
    const { item, dice } = call;
    const { name } = item;
    const row = testRollOf(dice).success
      ? { text: phrase("DOGS.Reload.Loaded", { name }), changes: [set(item, "loaded", true)] }
      : { text: phrase("DOGS.Reload.StillEmpty", { name }) };
    return { ...testOutcome(phrase("DOGS.Reload.Title", { name }), call), rows: [{ id: "reload", ...row }] };
  },
});
