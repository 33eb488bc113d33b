import { removeOwned } from "../../core/features/items/remove";
import { isActor, updateDocument } from "../../core/foundry/access";
import { SYSTEM_ID } from "../../core/foundry/system";
import { termsOf } from "../models/effect-terms";
import { closingDamage } from "./closing-damage";

/** Ends an effect by hand. Its closing damage is on the same card, so that one undo takes back both. */
export function endEffect(effect: ActiveEffect.Implementation): Promise<unknown> {
  const { parent: actor, name, id } = effect;
  const { closingDamage: formula } = termsOf(effect);
  if (!formula || !isActor(actor) || actor.pack) return removeOwned(effect);
  return closingDamage({ actor, name, formula, effect: id, mode: actor.hasPlayerOwner ? "public" : undefined });
}

/** Counts a timed effect down or up by hand. Taking away its last turn ends it. */
export async function stepEffect(effect: ActiveEffect.Implementation, by: number): Promise<void> {
  const { turns } = termsOf(effect);
  if (typeof turns !== "number") return;
  await (turns + by > 0 ? updateDocument(effect, { [`flags.${SYSTEM_ID}.turns`]: turns + by }) : endEffect(effect));
}
