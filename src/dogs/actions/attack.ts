import type { Cast } from "../../core/cards/action";
import { defineAction } from "../../core/cards/perform";
import { itemOf, optional } from "../../core/checks";
import { refuse } from "../../core/refusal";
import { phrase } from "../../core/text";
import { DogAttackRoll } from "../dice/attack-roll";
import { DogDamageRoll } from "../dice/damage-roll";
import { boostsOf } from "../models/boosts";
import { WeaponData } from "../models/weapon";
import { D20, recoils } from "../rules";
import { attackOutcome, strikeOf, targetOf, weaponRows, type Attack } from "./attack-outcome";
import { aCreature } from "./changes";
import { reload } from "./reload";
import { aModifier } from "./test";

export function castToHit(attack: Attack, cast: Cast): Promise<DogAttackRoll> {
  const { actor } = attack;
  const terms = { die: D20, bonus: strikeOf(attack).toHit.value, boosts: boostsOf(actor, "toHit") };
  return cast("attack", DogAttackRoll.from(terms), { label: phrase("DOGS.Attack.ToHit") });
}

/** Damage is rolled on a miss too, since a target may be chosen, or the d20 rerolled, afterwards. */
export async function castAttack(attack: Attack, cast: Cast): Promise<void> {
  const { actor, weapon, sure = false } = attack;
  if (weapon?.system.needsReloading) refuse("DOGS.Refusal.Unloaded", { name: weapon.name });
  const [strike, target] = [strikeOf(attack), targetOf(attack)];
  if (!sure) await castToHit(attack, cast);

  const terms = { die: strike.die, bonus: strike.damage.value, boosts: boostsOf(actor, "damage"), full: sure };
  await cast("damage", DogDamageRoll.from(terms), { label: phrase("DOGS.Attack.Damage") });
  if (recoils(strike, target?.system.armourTier ?? "heavy")) {
    const label = phrase(target ? "DOGS.Attack.Recoil" : "DOGS.Attack.RecoilIf");
    await cast("recoil", new Roll(`1d${strike.recoil}`), { label });
  }
}

/** An attack with a weapon or, given none, with bare hands. */
export const dogAttack = defineAction({
  id: "dogAttack",
  game: "dogs",
  actor: aCreature,
  item: optional(itemOf(WeaponData)),
  input: { modifier: aModifier },
  maxTargets: () => 1,
  roll: ({ actor, item, targets, input }, cast) => castAttack({ actor, weapon: item, targets, ...input }, cast),
  resolve({ actor, item, targets, input, dice }) {
    const outcome = attackOutcome({ actor, weapon: item, targets, ...input }, dice);
    return { ...outcome, rows: [...weaponRows(item), ...outcome.rows] };
  },
  offers: ({ actor, item }) =>
    item?.system.needsReloading
      ? [{ id: "reload", actor, label: phrase("DOGS.Reload.Title", { name: item.name }), run: () => reload({ item }) }]
      : [],
});
