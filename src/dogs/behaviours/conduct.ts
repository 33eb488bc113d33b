import { sunder, sureShot, sureSwing } from "./arms";
import type { CATALOGUE } from "./catalogue";
import { damage, kill, restore, stabilise } from "./hp";
import { makeItem } from "./make-item";
import { clear, mark, timed } from "./markers";
import { avoidDamage, reroll, resistMagic } from "./reactions";
import { behaviours, type Behaviour, type Conduct } from "./registry";
import { actFirst, extraTurn } from "./turn-order";

const OURS: Record<keyof typeof CATALOGUE, Conduct> = {
  damage,
  heal: restore,
  stabilise,
  kill,
  sureSwing,
  sureShot,
  sunder,
  mark,
  timed,
  clear,
  makeItem,
  actFirst,
  extraTurn,
  avoidDamage,
  resistMagic,
  reroll,
};

const conducts = new Map<string, Conduct>(Object.entries(OURS));

/** A behaviour with what it does. A module's brings its own. */
export function conductOf(id: string): Behaviour | undefined {
  const declared = behaviours.get(id);
  return declared && conducts.has(id) ? { ...declared, ...conducts.get(id) } : declared;
}
