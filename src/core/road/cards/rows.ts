import { refuse } from "../../foundry/refusal";
import { ledgerAt } from "../changes/ledger";
import { cancelledIn, keyOf, keysCancelledBy, type Entry, type Stamp, type Terms } from "../changes/receipts";
import { owesDeletions, straysOf } from "../changes/strays";
import { stampOf, type Card } from "./card";
import type { Row, StoredRow } from "./outcome";

/** From the one that prevails where holders differ. A `settled` row is too old to change; a `gone` one lost a holder. */
const STATES = ["settled", "gone", "undone", "cancelled", "waiting", "applied"] as const;

/** A `report` changes nothing. */
export type RowState = (typeof STATES)[number] | "report";

export interface Standing {
  /** Names the row in receipts. */
  key: string;
  state: RowState;
  /** There is something to undo. An interrupted row is also still waiting. */
  begun: boolean;
  /** Its card held dice, whatever it holds now. */
  dice: boolean;
  /** The holders that have yet to hear of it. */
  unfiled: string[];
}

export type LiveRow = StoredRow & Standing;

interface OnHolder {
  state: RowState;
  entry?: Entry;
  begun?: boolean;
  dice?: boolean;
  /** The card's author cannot have written the entry. */
  guarded?: boolean;
}

/** Reads what one holder knows of a card's rows. */
function readerOf(holder: string, card: Stamp): (row: Terms, index: number) => OnHolder {
  const ledger = ledgerAt(holder);
  if (!ledger) return () => ({ state: "gone" });
  const { receipts } = ledger;
  const receipt = receipts.cards[card.id];
  // Another card had this id, and what it did is not this one's to change.
  if (receipt && (receipt.author !== card.author || receipt.postedAt !== card.postedAt))
    return () => ({ state: "settled" });

  const [cancelled, unfinished, author] = [
    cancelledIn(receipts),
    owesDeletions(ledger, card.id),
    game.users.get(card.author),
  ];
  const guarded = !author || !ledger.isOwnedBy(author);
  return ({ id: row, changes, seen, born }, index) => {
    if (!receipt && (born?.[index] ?? ledger.born) !== ledger.born) return { state: "gone" };
    if (!receipt && (seen[index] ?? 0) < receipts.dropped) return { state: "settled" };
    const hasStray = changes.some((change) => "type" in change) && straysOf(ledger, card.id, row).length > 0;
    const entry = receipt?.entries.find(({ id }) => id === row);
    const filed = entry?.state === "applied" && (unfinished || hasStray) ? "waiting" : (entry?.state ?? "waiting");
    const state = filed !== "undone" && cancelled.has(keyOf(card.id, row)) ? "cancelled" : filed;
    const begun = hasStray || entry?.state === "applied" || (entry?.state === "undone" && unfinished);
    return { state, entry, begun, dice: receipt?.dice, guarded };
  };
}

/** Rows with their states, which are read from receipts and never from the card. So are their words, once filed. */
export function withStanding<Promised extends Terms>(card: Stamp, rows: Promised[]): (Promised & Standing)[] {
  const readers = new Map(
    [...new Set(rows.flatMap(({ holders }) => holders))].map((each) => [each, readerOf(each, card)]),
  );
  return rows.map((row) => {
    const known = row.holders.flatMap((holder, index) => readers.get(holder)?.(row, index) ?? []);
    const filed = known.filter(({ entry }) => entry);
    const { text, timing } = (filed.find(({ guarded }) => guarded) ?? filed[0])?.entry ?? row;
    return {
      ...row,
      text,
      timing,
      key: keyOf(card.id, row.id),
      state: STATES.find((state) => known.some((each) => each.state === state)) ?? "report",
      begun: known.some(({ begun }) => begun),
      dice: known.some(({ dice }) => dice),
      unfiled: row.holders.filter((_, index) => !known[index]?.entry && known[index]?.state !== "gone"),
    };
  });
}

/** A row of format 1 lists no changes. */
export function storedRowsOf({ system: { outcome } }: Card): StoredRow[] {
  if (!Array.isArray(outcome.rows)) refuse("DT.Refusal.Edited");
  return outcome.rows.map((row) => Object.assign({ changes: [], seen: [] }, row));
}

export function rowsOf(card: Card, rows = storedRowsOf(card)): LiveRow[] {
  const live = withStanding(stampOf(card), rows);
  // A choice, or a row that no holder has heard of, has no receipt to show that its card was undone.
  const unpaid = live.some((row) => isCost(row) && row.state === "undone") && !live.some(({ begun }) => begun);
  return live.map((row) => {
    const open = row.state === "report" ? row.options.length > 0 : row.state === "waiting" && row.unfiled.length > 0;
    if (!open) return row;
    const receipts = ledgerAt(row.target)?.receipts;
    if (receipts && cancelledIn(receipts).has(row.key)) return { ...row, state: "cancelled" };
    return { ...row, state: unpaid ? "undone" : "waiting" };
  });
}

/** None for a card that is void, or that its author has mangled. */
export function rowsIfReadable(card: Card, wanted = (_: StoredRow): boolean => true): LiveRow[] {
  try {
    return card.system.voided ? [] : rowsOf(card, storedRowsOf(card).filter(wanted));
  } catch {
    return [];
  }
}

export function isOpen({ state }: Standing): boolean {
  return state === "waiting" || state === "undone";
}

export function isUnfinished(row: Standing): boolean {
  return row.begun && isOpen(row);
}

export function isCost({ timing }: Pick<Row, "timing">): boolean {
  return timing === "cost";
}

/** A row that takes something back is why the others may happen: they apply with it, and are undone with it. */
export function bindsTheRest(row: Terms): boolean {
  return keysCancelledBy(row).length > 0;
}
