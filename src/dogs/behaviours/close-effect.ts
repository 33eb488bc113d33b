import { isByCard } from "../../core/changes/draft";
import { isA } from "../../core/checks";
import { isActor } from "../../core/documents/access";
import { idOf } from "../../core/ids";
import { onWriter } from "../../core/writer/lanes";
import { loadActions } from "../actions/load";
import { CreatureData } from "../models/creature";
import { termsOf } from "../models/effect-terms";

/**
 * Heard by every client whenever an effect is deleted. One of them posts its closing damage, on a card whose id is
 * derived from the effect, so that it falls once. A card that removes an effect answers for the damage itself.
 */
export function closeEffect(effect: ActiveEffect.Implementation, options: object, userId: string): void {
  const { parent: actor, name, uuid } = effect;
  const { closingDamage: formula } = termsOf(effect);
  if (!formula || isByCard(options) || !isActor(actor) || actor.pack || !isA(actor, CreatureData)) return;
  // The GM's client posts it, and whatever the GM has picked for their own rolls should not hide a player's damage.
  const mode = actor.hasPlayerOwner ? "public" : undefined;
  // A card that is undone and applied again makes a new effect under the old id.
  const cardId = idOf("closing", uuid, String(effect._stats.createdTime));
  void onWriter("effects", userId, async () =>
    (await loadActions()).closingDamage({ actor, name, formula, mode, cardId }),
  );
}
