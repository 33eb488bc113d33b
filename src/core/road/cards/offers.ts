import { owns } from "../../foundry/access";
import { games } from "../../foundry/games";
import { ledgerAt } from "../changes/ledger";
import { receiptFor } from "../changes/receipts";
import type { Played } from "./action";
import { postedAt, type Card } from "./card";
import type { Offer } from "./outcome";
import { actionOf } from "./played";

/** The id of a one-time offer to the card's own actor whose answer takes the card's place, as a reroll does. */
export const REPLACEMENT = "reroll";

declare module "../../foundry/games" {
  interface Game {
    /** The buttons that any of its cards may carry. */
    offers?(card: Card): Offer[];
  }
}

/** The offers that this user may take up. */
export function offersOn(card: Card, played: Played): Offer[] {
  const action = actionOf(card);
  const fromGame = games.find(({ id }) => id === action.game)?.offers?.(card) ?? [];
  return [...(action.offers?.(played, card) ?? []), ...fromGame].filter(
    (offer) => owns(game.user, offer.actor) && !isTaken(card, offer),
  );
}

/** Names a one-time offer in the receipts of the actor who takes it up. */
export function answerKey(card: Card, { id }: Pick<Offer, "id">): string {
  return `${card.id}-offer-${id}`;
}

/** An offer older than the receipts counts as taken, since nothing could show that it was not. */
export function isTaken(card: Card, offer: Offer): boolean {
  const receipts = offer.once && offer.actor && ledgerAt(offer.actor.uuid)?.receipts;
  if (!receipts) return false;
  return postedAt(card) <= receipts.settledAt || receiptFor(receipts, answerKey(card, offer))?.state === "cancelled";
}

export function isReplaced(card: Card): boolean {
  const receipts = ledgerAt(card.system.actor)?.receipts;
  return Boolean(receipts && receiptFor(receipts, answerKey(card, { id: REPLACEMENT }))?.state === "cancelled");
}
