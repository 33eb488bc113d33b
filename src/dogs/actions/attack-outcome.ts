import type { Played } from "../../core/cards/action";
import type { Line, Outcome, Row } from "../../core/cards/outcome";
import { set } from "../../core/changes/changes";
import type { ItemOf } from "../../core/checks";
import { nameOf } from "../../core/documents/access";
import { refuse } from "../../core/refusal";
import { phrase, type Phrase } from "../../core/text";
import { DogAttackRoll } from "../dice/attack-roll";
import { DogDamageRoll } from "../dice/damage-roll";
import { facesOf } from "../dice/faces";
import { DogData } from "../models/dog";
import { explain } from "../models/explain";
import { inTheWayOf } from "../models/kit";
import type { WeaponData } from "../models/weapon";
import { D20, edgeAgainst, hits, recoils, sumOf, type Strike, type Sum } from "../rules";
import { aCreature, damageRow, keepsSecrets, type Creature } from "./changes";

/** Who attacks whom with what. */
export interface Attack {
  actor: Creature;
  /** Null for bare hands. */
  weapon: ItemOf<WeaponData> | null;
  targets: Actor.Implementation[];
  /** Added to the roll to hit. */
  modifier?: number;
  /** It hits with no d20, and the weapon's die is at its maximum. */
  sure?: boolean;
}

export function strikeOf({ actor, weapon, modifier = 0 }: Attack): Strike {
  const strike = actor.system.strikeWith(weapon?.system ?? null);
  return { ...strike, toHit: sumOf([...strike.toHit.parts, { source: "modifier", value: modifier }]) };
}

export function targetOf({ targets: [target] }: Attack): Creature | undefined {
  return target && aCreature(target, "targets");
}

export function bareHands({ system }: Creature): Phrase {
  return phrase(system instanceof DogData ? "DOGS.Attack.Fists" : "DOGS.Attack.Bare");
}

/** What using the weapon costs, whatever comes of it: it is taken in hand, and its shot is spent. */
export function weaponRows(weapon: Attack["weapon"]): Row[] {
  if (!weapon) return [];
  const { name, system } = weapon;
  const rows: Row[] = [];
  if (system.reload !== "none") {
    const changes = [set(weapon, "loaded", false, phrase("DOGS.Refusal.Unloaded", { name }))];
    rows.push({ id: "shot", timing: "cost", text: phrase("DOGS.Attack.Shot", { name }), changes });
  }
  if (!system.equipped) {
    const stowed = inTheWayOf(weapon);
    const text = phrase(stowed.length ? "DOGS.Attack.Swaps" : "DOGS.Attack.Draws", {
      name,
      stowed: stowed.map((item) => item.name),
    });
    const changes = [set(weapon, "equipped", true), ...stowed.map((item) => set(item, "equipped", false))];
    rows.push({ id: "draw", timing: "cost", text, changes });
  }
  return rows;
}

/** What the dice come to, without the `weaponRows`. */
export function attackOutcome(attack: Attack, dice: Played["dice"]): Outcome & { rows: Row[] } {
  const { actor, weapon, sure } = attack;
  const [strike, target] = [strikeOf(attack), targetOf(attack)];
  const damage = dice.damage instanceof DogDamageRoll ? dice.damage : refuse("DT.Refusal.Edited");
  const toHit = sure ? null : toHitOf(strike, dice);
  const title = weapon ? phrase("DOGS.Name", { name: weapon.name }) : bareHands(actor);
  const aim = toHit ? explained(actor, "DOGS.Attack.ToHit", toHit) : [];
  const rolled = damage.counted(strike.die, strike.damage);

  if (!target) {
    const [lighter, heavier] = [damage.against(strike, "light"), damage.against(strike, "medium")];
    const text = phrase(lighter === heavier ? "DOGS.Attack.Deals" : "DOGS.Attack.DealsEither", { lighter, heavier });
    const verdict = toHit ? phrase("DOGS.Attack.HitsAc", { ac: toHit.value }) : phrase("DOGS.Attack.Hit");
    return { title, verdict, lines: [...aim, ...explained(actor, "DOGS.Attack.Damage", rolled), { text }], rows: [] };
  }

  const { ac, armourTier } = target.system;
  const against = { text: phrase("DOGS.Attack.Against", { name: nameOf(target), ac: ac.value }), secret: true };
  if (toHit && !hits(toHit.value, ac.value)) {
    const rows = [{ id: target.uuid, target, text: phrase("DOGS.Attack.Missed") }];
    return { title, verdict: phrase("DOGS.Attack.Miss"), tone: "bad", lines: [...aim, against], rows };
  }

  const dealt = sumOf([...rolled.parts, { source: "edge", value: edgeAgainst(strike.edge, armourTier) }]);
  const rows = [damageRow(target, damage.against(strike, armourTier))];
  if (recoils(strike, armourTier) && dice.recoil) {
    const recoil = Math.min(facesOf(dice.recoil)[0] ?? 1, strike.recoil);
    rows.push({
      ...damageRow(actor, recoil),
      id: "recoil",
      text: phrase("DOGS.Attack.TakesRecoil", { damage: recoil }),
    });
  }
  const lines = [...aim, ...explained(actor, "DOGS.Attack.Damage", dealt), against];
  return { title, verdict: phrase("DOGS.Attack.Hit"), tone: "good", lines, rows };
}

function toHitOf(strike: Strike, { attack }: Played["dice"]): Sum {
  return attack instanceof DogAttackRoll ? attack.counted(D20, strike.toHit) : refuse("DT.Refusal.Edited");
}

/** A bare die needs no explaining. */
function explained(actor: Creature, label: string, sum: Sum): Line[] {
  return sum.parts.length > 1 ? [{ text: explain(label, sum), secret: keepsSecrets(actor) }] : [];
}
