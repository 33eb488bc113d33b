import type { Phrase } from "../../foundry/text";
import type { Change } from "./changes";

/** How many cards a holder remembers, however many rows each has. Older ones lose their buttons. */
export const CARDS_KEPT = 50;

/**
 * - `cost`: spent before anything else and without approval. If it cannot be paid, the card is void.
 * - `now`: applied at once.
 * - `click`: waits for one click, by an owner of the acting actor or of the target.
 * - `gm`: waits for a GM.
 */
export type Timing = "cost" | "now" | "click" | "gm";

/** What a row promises. */
export interface Terms {
  id: string;
  text: Phrase;
  timing: Timing;
  changes: Change[];
  holders: string[];
  /** Each holder's `count` at the roll, which tells a row that was never filed from one that is forgotten. */
  seen: number[];
  /** Each holder's `born` at the roll, which tells it from one that was deleted and made again under its id. */
  born?: unknown[];
}

/** A value before and after a change. An item or an effect has a path such as `Item.<id>`. */
export interface Step {
  path: string;
  from?: unknown;
  to?: unknown;
}

/** One row, with only its changes to this holder. */
export interface Entry extends Terms {
  state: "waiting" | "applied" | "undone";
  /** Its place among the rows applied here. */
  order: number;
  /** The holder's `count` when it was undone. */
  undoneAt?: number;
  /** Edits by hand that followed it: each value as its undo left it, and as it had been. */
  edits?: Step[];
  steps: Step[];
}

/** Identifies a card. Its author can edit the card, or post another under its id, but not change this. */
export interface Stamp {
  id: string;
  author: string;
  /** Only ever compared for being equal. */
  postedAt: number;
  title: Phrase;
  dice: boolean;
  secret: boolean;
}

export interface Receipt extends Stamp {
  /** The holder's `count` once it was filed. */
  number: number;
  entries: Entry[];
}

export interface Receipts {
  /** Goes up whenever a card is filed or a row applied. It is the holder's own clock. */
  count: number;
  /** The highest number of a receipt that was forgotten. */
  dropped: number;
  /** By the card's id, so that a write carries only the receipts that it changes. */
  cards: Record<string, Receipt>;
  /** Items and effects are deleted after the write that lists them here, so an interrupted job can be finished. */
  deleting: { card: string; documents: { path: string; createdTime: unknown }[] };
}

export function noReceipts(): Receipts {
  return { count: 0, dropped: 0, cards: {}, deleting: { card: "", documents: [] } };
}

/** Names a row, or an offer, among those of all cards. */
export function keyOf(card: string, row: string): string {
  return `${card}-${row}`;
}

export function cardOfKey(key: string): string {
  return key.split("-")[0] ?? "";
}

export interface Filed {
  receipt: Receipt;
  entry: Entry;
}

export function allFiled({ cards }: Receipts): Filed[] {
  return Object.values(cards).flatMap((receipt) => receipt.entries.map((entry) => ({ receipt, entry })));
}

export function keysCancelledBy({ changes }: Pick<Terms, "changes">): string[] {
  return changes.flatMap((change) => (change.kind === "cancel" ? change.key : []));
}

/** The rows and offers that are cancelled, each with the card that cancels it. */
export function cancelledIn({ cards }: Receipts): Map<string, Receipt> {
  const cancelled = new Map<string, Receipt>();
  for (const receipt of Object.values(cards)) {
    for (const entry of receipt.entries) {
      if (entry.state === "applied") for (const key of keysCancelledBy(entry)) cancelled.set(key, receipt);
    }
  }
  return cancelled;
}

/** The rows whose changes stand, in the order that they were applied. */
export function inForce(receipts: Receipts): Filed[] {
  const cancelled = cancelledIn(receipts);
  return allFiled(receipts)
    .filter(({ receipt, entry }) => entry.state === "applied" && !cancelled.has(keyOf(receipt.id, entry.id)))
    .sort((a, b) => a.entry.order - b.entry.order);
}

/** The card's receipt, which is made if need be. */
export function receiptOf(receipts: Receipts, stamp: Stamp): Receipt {
  return (receipts.cards[stamp.id] ??= { ...stamp, number: ++receipts.count, entries: [] });
}

/** Drops the oldest receipts, a few at a time to keep the write small, but none that is half done or waits for the GM. */
export function forgetOldest(receipts: Receipts, isHalfDone: (receipt: Receipt) => boolean): void {
  const cancelled = cancelledIn(receipts);
  const isOwed = ({ id, entries }: Receipt): boolean =>
    entries.some(
      (entry) => entry.state === "waiting" && entry.timing !== "click" && !cancelled.has(keyOf(id, entry.id)),
    );
  const lastUsed = ({ number, entries }: Receipt): number => Math.max(number, ...entries.map(({ order }) => order));
  const done = Object.values(receipts.cards).filter((receipt) => !isOwed(receipt));
  for (const { id, number } of done
    .sort((a, b) => lastUsed(a) - lastUsed(b))
    .slice(0, -CARDS_KEPT)
    .filter((receipt) => !isHalfDone(receipt))
    .slice(0, 3)) {
    Reflect.deleteProperty(receipts.cards, id);
    receipts.dropped = Math.max(receipts.dropped, number);
  }
}
