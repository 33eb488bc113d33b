import { removing } from "../../core/features/items/remove";
import { phrase } from "../../core/foundry/text";
import type { RolledCall, RollDice } from "../../core/road/cards/action";
import { remove, type Change } from "../../core/road/changes/changes";
import type { Creature } from "../models/creature";
import { hasDice } from "../rules";
import { rollAmount, totalOf } from "./amounts";
import { hurt } from "./changes";
import { closingAmount } from "./closing-damage";

/** A card that ends an effect deals its closing damage in the same row, so that one undo takes back both. */

type Effect = ActiveEffect.Implementation;

export interface Ending {
  names: string[];
  damage: number;
  changes: Change[];
}

export async function rollEndings(effects: Effect[], rollDice: RollDice): Promise<void> {
  for (const effect of effects) {
    const label = phrase("DOGS.Power.Closing.Title", { name: effect.name });
    await rollAmount(rollDice, effect.uuid, closingAmount(effect), label);
  }
}

/** An effect whose damage is dealt must still be there, so that the damage falls once and its use cannot be undone alone. */
function removalOf(target: Creature, effect: Effect): Change[] {
  const id = effect.id ?? "";
  return closingAmount(effect)
    ? (removing(target, "ActiveEffect", id).changes ?? [])
    : [remove(target, "ActiveEffect", id)];
}

/** A target chosen after the roll keeps an effect whose closing dice were not thrown. */
export function endingOf(target: Creature, effects: Effect[], dice: RolledCall["dice"]): Ending {
  const ended = effects.filter((effect) => dice[effect.uuid] ?? !hasDice(closingAmount(effect)));
  const damage = ended.reduce((sum, effect) => sum + totalOf(closingAmount(effect), dice[effect.uuid]), 0);
  return {
    names: ended.map(({ name }) => name),
    damage,
    changes: [...ended.flatMap((effect) => removalOf(target, effect)), ...hurt(target, damage)],
  };
}
