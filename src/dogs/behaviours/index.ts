import type { Game, ItemType } from "../../core/games";
import { hooks } from "../../core/hooks";
import { icon, SYSTEM_ID } from "../../core/system";
import { closeEffect } from "../actions/closing-damage";
import { useItem } from "../actions/react";
import { PowerSheet } from "../apps/power-sheet";
import { SkillData } from "../models/skill";
import { SpellItemData } from "../models/spell-item";
import { MARKERS, type Marker } from "../rules";
import { sunder, sureShot, sureSwing } from "./arms";
import { damage, kill, restore, stabilise } from "./hp";
import { makeItem } from "./make-item";
import { clear, mark, timed } from "./markers";
import { avoidDamage, reroll, resistMagic } from "./reactions";
import { registerBehaviour } from "./registry";
import { actFirst, extraTurn } from "./turn-order";

export { reactionOffers as skillOffers } from "../actions/react";

export const skillItems: Record<string, ItemType> = {
  skill: { model: SkillData, sheet: PowerSheet, img: icon("skills"), use: useItem },
  spellItem: {
    model: SpellItemData,
    sheet: PowerSheet,
    img: icon("crystal-wand"),
    use: useItem,
    equipsItself: () => true,
  },
};

/** A status is the data of the effect that it makes, so one switched on from a token brings its dice along. */
export const skillStatuses: Game["statuses"] = Object.entries<Marker>(MARKERS).map(([id, { img, terms = {} }]) => ({
  id,
  name: `DOGS.Marker.${id}`,
  img,
  flags: { [SYSTEM_ID]: terms },
}));

export function initSkills(): void {
  const ours = [damage, restore, stabilise, kill, sureSwing, sureShot, sunder, mark, timed, clear, makeItem];
  for (const behaviour of [...ours, actFirst, extraTurn, avoidDamage, resistMagic, reroll])
    registerBehaviour(behaviour);
  hooks.on("deleteActiveEffect", closeEffect);
}
