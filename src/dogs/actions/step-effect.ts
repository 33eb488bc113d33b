import { updateDocument } from "../../core/foundry/access";
import { SYSTEM_ID } from "../../core/foundry/system";
import { termsOf } from "../models/effect-terms";

/** Counts a timed effect down or up by hand. Deleting it is what ends it, so its last turn does just that. */
export async function stepEffect(effect: ActiveEffect.Implementation, by: number): Promise<void> {
  const { turns } = termsOf(effect);
  if (typeof turns !== "number") return;
  await (turns + by > 0 ? updateDocument(effect, { [`flags.${SYSTEM_ID}.turns`]: turns + by }) : effect.delete());
}
