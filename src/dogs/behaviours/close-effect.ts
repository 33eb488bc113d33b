import { isActor } from "../../core/foundry/access";
import { isA } from "../../core/foundry/checks";
import { isByCard } from "../../core/road/changes/draft";
import { onWriter } from "../../core/road/writer/lanes";
import { closingDamage } from "../actions/closing-damage";
import { CreatureData } from "../models/creature";
import { termsOf } from "../models/effect-terms";

const CLOSING_LANE = "effects";

/** Call when an effect is deleted. A card that removes one answers for the closing damage itself. */
export function closeEffect(effect: ActiveEffect.Implementation, options: object, userId: string): void {
  const { parent: actor, name } = effect;
  const { closingDamage: formula } = termsOf(effect);
  if (!formula || isByCard(options) || !isActor(actor) || actor.pack || !isA(actor, CreatureData)) return;
  // The GM's client posts it, and whatever the GM has picked for their own rolls should not hide a player's damage.
  const mode = actor.hasPlayerOwner ? "public" : undefined;

  void onWriter(CLOSING_LANE, userId, () => closingDamage({ actor, name, formula, mode }));
}
