import type { Game, ItemType } from "../../core/games";
import { hooks } from "../../core/hooks";
import { icon, SYSTEM_ID } from "../../core/system";
import { loadActions } from "../actions/load";
import { PowerSheet } from "../apps/power-sheet";
import { SkillData } from "../models/skill";
import { SpellItemData } from "../models/spell-item";
import { MARKERS, type Marker } from "../rules";
import { CATALOGUE } from "./catalogue";
import { closeEffect } from "./close-effect";
import { registerBehaviour } from "./registry";

const use: ItemType["use"] = async (item, options) => (await loadActions()).useItem(item, options);

export const skillItems: Record<string, ItemType> = {
  skill: { model: SkillData, sheet: PowerSheet, img: icon("skills"), use },
  spellItem: {
    model: SpellItemData,
    sheet: PowerSheet,
    img: icon("crystal-wand"),
    use,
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
  for (const [id, declared] of Object.entries(CATALOGUE)) {
    registerBehaviour({ id, label: `DOGS.Behaviour.${id}`, ...declared });
  }
  hooks.on("deleteActiveEffect", closeEffect);
}
