import { sunder, sureShot, sureSwing } from "./arms";
import { damage, kill, restore, stabilise } from "./hp";
import { makeItem } from "./make-item";
import { clear, mark, timed } from "./markers";
import { avoidDamage, resistMagic } from "./reactions";
import type { Behaviour } from "./registry";
import { reroll } from "./reroll";
import { actFirst, extraTurn } from "./turn-order";

/** Our own behaviours, in the order that the sheet offers them. */
export const CATALOGUE: Behaviour[] = [
  damage,
  restore,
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
];
