import type { CombatantView, CombatView, Note } from "../../core/features/combat/game-views";
import { combatantAt, isFriend, stateOf, type StoredCombatant } from "../../core/features/combat/model";
import { isA, type ItemOf } from "../../core/foundry/checks";
import { knowledgeOf } from "../../core/foundry/secrets";
import { say, t } from "../../core/foundry/text";
import { whyNot } from "../../core/road/states";
import { turnsTaken } from "../../core/rules/turn-order";
import type { Click } from "../../core/windows/ask-from";
import type { Button } from "../../core/windows/button";
import { clickAttack, clickReload } from "../apps/rolls";
import { CreatureData, type Creature } from "../models/creature";
import { termsOf } from "../models/effect-terms";
import { explain } from "../models/explain";
import { equippedArms } from "../models/kit";
import { WeaponData } from "../models/weapon";
import { hasBoon } from "./changes";
import { skillButtons } from "./skills";

export function combatView(combat: Combat.Implementation): CombatView {
  const lines: Note[] = [{ text: t("DOGS.Fight.Order") }];
  const acting = combatantAt(combat, stateOf(combat).acting);
  const seen = acting?.actor?.statuses.has("stunned") && knowledgeOf(acting, game.user);
  if (seen && seen.present)
    lines.push({ text: t("DOGS.Fight.Stunned", { name: seen.name }), icon: "ban", alarm: true });
  return { lines };
}

export function combatantView(combat: Combat.Implementation, combatant: StoredCombatant): CombatantView {
  const { id, actor } = combatant;
  if (!isA(actor, CreatureData)) return { notes: [] };
  const known = knowledgeOf(combatant, game.user).numbers;
  const acts =
    actor.isOwner && id === stateOf(combat).acting && !whyNot("dogAttack", actor) && !actor.statuses.has("stunned");
  const { value, max } = actor.system.hp;
  const hp = { text: t("DOGS.Fight.Hp", { value, max }), icon: "heart", alarm: actor.system.down };
  return {
    side: sideOf(combatant),
    badge: snailBadge(actor, stateOf(combat).keys[id]?.[0] ?? actor.system.snails, known),
    notes: [...(known ? [hp, ...attackNotes(actor)] : []), ...paceNotes(combat, id), ...effectNotes(actor)],
    buttons: acts ? [...weaponButtons(actor), ...skillButtons(actor)] : [],
  };
}

/** A token that the GM has made neutral or secret is marked as neither. */
function sideOf(combatant: StoredCombatant): CombatantView["side"] {
  if (isFriend(combatant)) return "friend";
  const { disposition } = combatant.token ?? combatant.actor?.prototypeToken ?? {};
  return disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE ? "foe" : undefined;
}

function snailBadge({ system }: Creature, counted: number, known: boolean): Note {
  const explained = known && system.reasons.snails.value === system.snails;
  const hints = [
    explained ? say(explain("DOGS.Snails", system.reasons.snails)) : t("DOGS.Fight.Snails", { snails: system.snails }),
    ...(known ? [t("DOGS.Fight.Tie", { dex: system.scores.dex })] : []),
    ...(counted === system.snails ? [] : [t("DOGS.Fight.NextRound", { counted })]),
  ];
  const text = counted === system.snails ? String(counted) : `${counted} → ${system.snails}`;
  return { text, hint: hints.join(" · ") };
}

function weaponsOf(actor: Creature): ItemOf<WeaponData>[] {
  return equippedArms(actor.items).filter((item) => isA(item, WeaponData));
}

function attackNotes(actor: Creature): Note[] {
  const weapons = weaponsOf(actor);
  return (weapons.length ? weapons : [null]).map((weapon) => {
    const attacks = actor.system.attacksWith(weapon?.system ?? null);
    const loading = weapon?.system.needsReloading ? "unloaded" : "loaded";
    const state = weapon && weapon.system.reload !== "none" ? loading : "ready";
    return {
      text: t(`DOGS.Fight.Weapon.${state}`, { name: weapon?.name ?? t("DOGS.Fight.Unarmed"), attacks: attacks.value }),
      hint: say(explain("DOGS.Fight.Attacks", attacks)),
      alarm: state === "unloaded",
    };
  });
}

function weaponButtons(actor: Creature): Button<Click>[] {
  const weapons = weaponsOf(actor);
  if (!weapons.length)
    return [{ id: "unarmed", label: t("DT.Fight.Unarmed"), run: (click) => clickAttack(click, actor) }];
  return weapons.map((item) => {
    const { name, uuid: id } = item;
    return item.system.needsReloading
      ? { id, label: t("DOGS.Fight.Reload", { name }), run: (click) => clickReload(click, item) }
      : { id, label: t("DT.Fight.Attack", { name }), run: (click) => clickAttack(click, actor, item) };
  });
}

function paceNotes(combat: Combat.Implementation, id: string): Note[] {
  const nth = Math.min(turnsTaken(stateOf(combat), id) + 1, 2);
  return [
    ...(hasBoon(combat, "first", id) ? [{ text: t("DOGS.Fight.First"), icon: "bolt" }] : []),
    ...(hasBoon(combat, "twice", id) ? [{ text: t("DOGS.Fight.Twice", { nth }), icon: "forward" }] : []),
  ];
}

function effectNotes(actor: Creature): Note[] {
  return actor.appliedEffects.flatMap((effect) => {
    const { name, img, statuses } = effect;
    const { turns } = termsOf(effect);
    const note = { text: name, img, alarm: statuses.has("stunned") };
    if (typeof turns !== "number") return statuses.size ? note : [];
    return { ...note, text: t("DOGS.Fight.Timed", { name, turns }), hint: t("DOGS.Fight.TurnsLeft", { turns }) };
  });
}
