import { defineAction } from "../../core/cards/perform";
import { isByCard } from "../../core/changes/draft";
import { isA, text } from "../../core/checks";
import { isActor } from "../../core/documents/access";
import { idOf } from "../../core/ids";
import { phrase } from "../../core/text";
import { onWriter } from "../../core/writer/lanes";
import { CreatureData } from "../models/creature";
import { termsOf } from "../models/effect-terms";
import { amountFor } from "../models/formulas";
import type { Amount } from "../rules";
import { castAmount, totalOf } from "./amounts";
import { aCreature, hurt } from "./changes";

export function closingAmount(effect: ActiveEffect.Implementation): Amount | null {
  return amountFor(termsOf(effect).closingDamage ?? "", null);
}

/** Ruling: it cannot be dodged, so its row carries no tag that a reaction looks for. */
const closingDamage = defineAction({
  id: "closingDamage",
  game: "dogs",
  actor: aCreature,
  input: { name: text(1000), formula: text() },
  roll: ({ input }, cast) => castAmount(cast, "damage", amountFor(input.formula, null), phrase("DOGS.Attack.Damage")),
  resolve({ actor, input: { name, formula }, dice }) {
    const damage = totalOf(amountFor(formula, null), dice.damage);
    const text = phrase("DOGS.Attack.Takes", { damage });
    return {
      title: phrase("DOGS.Power.Closing.Title", { name }),
      rows: [{ id: "closing", target: actor, text, tone: "bad", changes: hurt(actor, damage) }],
    };
  },
});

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
  void onWriter("effects", userId, () => closingDamage({ actor, name, formula, mode, cardId: idOf("closing", uuid) }));
}
