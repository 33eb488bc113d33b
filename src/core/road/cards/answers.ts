import { ledgerAt } from "../changes/ledger";
import { cancelledIn, keyOf, type Receipt } from "../changes/receipts";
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

function claimOn(actor: string, key: string): Receipt | undefined {
  const receipts = ledgerAt(actor)?.receipts;
  return receipts && cancelledIn(receipts).get(key);
}

/** An answer that its actor has forgotten is still in the chat. Nothing could show that it was undone, so it stands. */
export function isTaken(card: Card, offer: Offer): boolean {
  const [actor, key] = [offer.actor?.uuid ?? "", answerKey(card, offer)];
  const receipts = offer.once && ledgerAt(actor)?.receipts;
  if (!receipts) return false;
  const isForgottenAnswer = ({ id, system }: Card): boolean =>
    system.answers === key && system.actor === actor && !system.voided && !(id in receipts.cards);
  return Boolean(claimOn(actor, key)) || (receipts.dropped > 0 && cardsSince(card).some(isForgottenAnswer));
}

/** The card that has taken this one's place. */
export function replacementOf(card: Card): Receipt | undefined {
  return claimOn(card.system.actor, answerKey(card, { id: "", replaces: true }));
}
