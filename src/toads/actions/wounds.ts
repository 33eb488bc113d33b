import { idOf } from "../../core/foundry/ids";
import { phrase, type Phrase } from "../../core/foundry/text";
import type { Row } from "../../core/road/cards/outcome";
import { set, unset, type Change } from "../../core/road/changes/changes";
import type { Creature, ListedWound } from "../models/creature";

export function woundName({ label, value }: ListedWound): Phrase {
  return phrase(label ? "TOADS.Wound.Labelled" : "TOADS.Wound.Plain", { label, value });
}

export function clearWound(actor: Creature, id: string): Change {
  return unset(actor, `wounds.${id}`, phrase("TOADS.Refusal.NoWound"));
}

/** The changes that turn a wound into what time has left of it. */
export function ageWound(actor: Creature, before: ListedWound, after: ListedWound | null): Change[] {
  if (!after) return [clearWound(actor, before.id)];
  const changed = (["value", "rested", "fight"] as const).filter((key) => before[key] !== after[key]);
  return changed.map((key) => set(actor, `wounds.${before.id}.${key}`, after[key]));
}

/** Ends what the death table began, once there is time to come round. */
export function gettingUp(actor: Creature): Row[] {
  const { down, woundsLeft } = actor.system;
  const text = phrase(woundsLeft.value ? "TOADS.Mend.GetsUp" : "TOADS.Mend.StillOut");
  return down ? [{ id: idOf(actor.uuid, "down"), target: actor, text, changes: [set(actor, "down", false)] }] : [];
}
