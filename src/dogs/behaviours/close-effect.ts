import { isActor } from "../../core/foundry/access";
import { isA } from "../../core/foundry/checks";
import { isByCard } from "../../core/road/changes/embedded";
import { endEffect } from "../actions/step-effect";
import { CreatureData } from "../models/creature";
import { termsOf } from "../models/effect-terms";

/**
 * Call before an effect is deleted. One with closing damage is ended by a card instead, from a token or a macro too,
 * so that one undo takes back both.
 */
export function closeEffect(effect: ActiveEffect.Implementation, options: object): boolean {
  const { parent: actor } = effect;
  if (!termsOf(effect).closingDamage || isByCard(options)) return true;
  if (!isActor(actor) || actor.pack || !isA(actor, CreatureData)) return true;
  void endEffect(effect);
  return false;
}
