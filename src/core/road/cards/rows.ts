import { refuse } from "../../foundry/refusal";
import { ledgerAt } from "../changes/ledger";
import { receiptFor, type ReceiptState } from "../changes/receipts";
import { postedAt, type Card } from "./card";
import type { StoredRow } from "./outcome";

/** `report` rows change nothing; `settled` ones are older than the receipts; `gone` ones lost a holder. */
export type RowState = ReceiptState | "report" | "settled" | "gone";

export interface LiveRow extends StoredRow {
  /** Names the row in receipts. */
  key: string;
  state: RowState;
  /** Applied to at least one holder. An interrupted row is also still waiting. */
  begun: boolean;
}

/** A row with its state, which is read from receipts and never from the card. */
export function liveRow(card: Card, row: StoredRow): LiveRow {
  const key = `${card.id}-${row.id}`;
  const states = row.holders.map((holder): RowState => {
    const receipts = ledgerAt(holder)?.receipts;
    if (!receipts) return "gone";
    return receiptFor(receipts, key)?.state ?? (postedAt(card) <= receipts.settledAt ? "settled" : "waiting");
  });
  const order: RowState[] = ["settled", "cancelled", "gone", "undone", "waiting", "applied"];
  const state = order.find((each) => states.includes(each)) ?? (row.options.length ? "waiting" : "report");
  return { ...row, key, state, begun: states.includes("applied") };
}

export function rowsOf(card: Card): LiveRow[] {
  const { rows } = card.system.outcome;
  return Array.isArray(rows) ? rows.map((row) => liveRow(card, row)) : refuse("DT.Refusal.Edited");
}

export function isOpen({ state }: LiveRow): boolean {
  return state === "waiting" || state === "undone";
}
