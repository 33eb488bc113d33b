import type { Embedded } from "./changes";

/** How many receipts a holder keeps. Older cards are settled, and lose their buttons. */
export const RECEIPTS_KEPT = 50;

export type ReceiptState = "waiting" | "applied" | "undone" | "cancelled";

/** What a change really did. Run backwards, it is the undo. */
export type Step =
  | { kind: "adjust"; path: string; by: number; min?: number; max?: number }
  | { kind: "set"; path: string; from?: unknown; to?: unknown }
  | { kind: "add" | "remove"; type: Embedded; data: { _id: string } }
  | { kind: "mark"; key: string; from: ReceiptState; to: ReceiptState };

export interface Receipt {
  /** The card and the row. */
  key: string;
  state: ReceiptState;
  /** When its card was posted. */
  at: number;
  /** Kept here because a card's author could take the dice off the card. */
  dice: boolean;
  steps: Step[];
}

export interface Receipts {
  kept: Receipt[];
  /** When the newest card whose receipt was dropped had been posted. */
  settledAt: number;
}

export function noReceipts(): Receipts {
  return { kept: [], settledAt: 0 };
}

export function receiptFor(receipts: Receipts, key: string): Receipt | undefined {
  return receipts.kept.find((receipt) => receipt.key === key);
}

export function file(receipts: Receipts, receipt: Receipt): void {
  const kept = [...receipts.kept.filter(({ key }) => key !== receipt.key), receipt];
  const dropped = kept.splice(0, Math.max(kept.length - RECEIPTS_KEPT, 0));
  receipts.kept = kept;
  receipts.settledAt = Math.max(receipts.settledAt, ...dropped.map(({ at }) => at));
}

export function reversed(steps: Step[]): Step[] {
  return steps.toReversed().map((step): Step => {
    switch (step.kind) {
      case "adjust":
        return { ...step, by: -step.by };
      case "set":
        return { ...step, from: step.to, to: step.from };
      case "mark":
        return { ...step, from: step.to, to: step.from };
      default:
        return { ...step, kind: step.kind === "add" ? "remove" : "add" };
    }
  });
}
