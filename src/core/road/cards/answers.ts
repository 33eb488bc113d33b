import { ledgerAt } from "../changes/ledger";
import { cancelledIn, keyOf, type Stamp } from "../changes/receipts";
import { cardsSince, type Card } from "./card";
import type { Offer } from "./outcome";

/** An offer that is good once is taken up by a claim, in the receipts of the actor who takes it up. */

const OFFER = "offer-";

/** Names a one-time offer. A card can be replaced only once, so all offers to do that share a name. */
export function answerKey(card: { id: string }, { id, replaces }: Pick<Offer, "id" | "replaces">): string {
  return keyOf(card.id, OFFER + (replaces ? "reroll" : id));
}

/** Anything else could name a row, and cancel it. */
export function isAnswerKey(key: string): boolean {
  return new RegExp(`^[^-]+-${OFFER}`).test(key);
}

/** The card that took an offer up. If the actor has forgotten that card, the chat still shows it. */
function answerTo(card: Card, actor: string, key: string): Stamp | Card | undefined {
  const receipts = ledgerAt(actor)?.receipts;
  if (!receipts) return undefined;
  const isForgottenAnswer = ({ id, system }: Card): boolean =>
    system.answers === key && system.actor === actor && !system.voided && !(id in receipts.cards);
  return cancelledIn(receipts).get(key) ?? (receipts.dropped ? cardsSince(card).find(isForgottenAnswer) : undefined);
}

export function isTaken(card: Card, offer: Offer): boolean {
  return Boolean(offer.once && offer.actor && answerTo(card, offer.actor.uuid, answerKey(card, offer)));
}

/** The id of the card that has taken this one's place. */
export function replacementOf(card: Card): string | undefined {
  return answerTo(card, card.system.actor, answerKey(card, { id: "", replaces: true }))?.id;
}
