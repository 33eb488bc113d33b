import { idOf } from "../../core/foundry/ids";
import { phrase, type Phrase } from "../../core/foundry/text";
import type { Row } from "../../core/road/cards/outcome";
import { adjust, set, swap, unset, type Change } from "../../core/road/changes/changes";
import type { Creature, ListedWound } from "../models/creature";

export function woundName({ label, value }: ListedWound): Phrase {
  return phrase(label ? "TOADS.Wound.Labelled" : "TOADS.Wound.Plain", { label, value });
}

export function eraseWound(actor: Creature, id: string): Change {
  return unset(actor, `wounds.${id}`, phrase("TOADS.Refusal.NoWound"));
}

/** The wound must not have been circled by the time that this applies. */
export function clearWound(actor: Creature, id: string): Change[] {
  const uncircled = swap(actor, `wounds.${id}.circled`, false, false, phrase("TOADS.Refusal.GoneOrCircled"));
  return [uncircled, eraseWound(actor, id)];
}

/** The changes that turn a wound into what time has left of it. */
export function ageWound(actor: Creature, before: ListedWound, after: ListedWound | null): Change[] {
  const path = `wounds.${before.id}`;
  if (!after) {
    // It goes only because it had come this far, so what brought it here cannot be undone first.
    const soFar = (["value", "rested"] as const).map((key) => swap(actor, `${path}.${key}`, before[key], before[key]));
    return [...soFar, ...clearWound(actor, before.id)];
  }
  const rested = after.rested - before.rested;
  return [
    after.value !== before.value && swap(actor, `${path}.value`, before.value, after.value),
    rested > 0 && adjust(actor, `${path}.rested`, rested, { min: 0, max: after.value - 1 }),
    after.fight !== before.fight && set(actor, `${path}.fight`, after.fight),
  ].filter((change) => change !== false);
}

/** Ends what the death table began, once there is time to come round. */
export function gettingUp(actor: Creature): Row[] {
  const { down, woundsLeft } = actor.system;
  const text = phrase(woundsLeft.value ? "TOADS.Mend.GetsUp" : "TOADS.Mend.StillOut");
  return down
    ? [{ id: idOf(actor.uuid, "down"), target: actor, text, changes: [swap(actor, "down", true, false)] }]
    : [];
}
