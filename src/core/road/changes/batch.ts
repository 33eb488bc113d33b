import { refuse } from "../../foundry/refusal";
import type { Change } from "./changes";
import { Draft } from "./draft";
import { file, receiptFor, reversed, type Receipt } from "./receipts";
import { plan, play } from "./steps";

/** Rows of one card, applied or undone together with one write to each holder. */
export class Batch {
  readonly #drafts = new Map<string, Draft>();
  readonly #card: Pick<Receipt, "at" | "dice">;

  constructor(card: Pick<Receipt, "at" | "dice">) {
    this.#card = card;
  }

  /** Skips a holder that already has the row's receipt. */
  apply(key: string, changes: Change[]): void {
    for (const holder of holdersOf(changes)) {
      const draft = this.#draft(holder);
      if (receiptFor(draft.receipts, key)?.state === "applied") continue;
      const steps = changes.flatMap((change, index) => {
        const planned = change.holder === holder ? plan(draft, change, `${key}-${String(index)}`) : [];
        for (const step of planned) play(draft, step, this.#card);
        return planned;
      });
      file(draft.receipts, { key, state: "applied", ...this.#card, steps });
    }
  }

  undo(key: string, holders: string[], user: User.Implementation): void {
    for (const holder of holders) {
      const draft = this.#draft(holder);
      const receipt = receiptFor(draft.receipts, key);
      if (receipt?.state !== "applied") continue;
      if (receipt.dice && !user.isGM) refuse("DT.Refusal.GmUndoes");
      for (const step of reversed(receipt.steps)) play(draft, step, this.#card);
      file(draft.receipts, { ...receipt, state: "undone", steps: [] });
    }
  }

  /** The first holder is saved before the others, since it holds the cost where there is one. */
  async save(): Promise<void> {
    const drafts = [...this.#drafts.values()].filter((draft) => draft.changed);
    if (drafts.some(({ ledger }) => !ledger.writable)) refuse("DT.Refusal.NeedsGm");
    await drafts.shift()?.save();
    await Promise.all(drafts.map((draft) => draft.save()));
  }

  #draft(holder: string): Draft {
    const draft = this.#drafts.get(holder) ?? new Draft(holder);
    this.#drafts.set(holder, draft);
    return draft;
  }
}

const NO_CARD = { at: 0, dice: false };

/** Refuses as applying the changes would, and saves nothing. */
export function rehearse(changes: Change[]): void {
  new Batch(NO_CARD).apply("rehearsal", changes);
}

export function applyWithoutReceipt(change: Change): Promise<void> {
  const draft = new Draft(change.holder);
  for (const step of plan(draft, change, "")) play(draft, step, NO_CARD);
  return draft.save();
}

export function holdersOf(changes: Change[]): string[] {
  return [...new Set(changes.map(({ holder }) => holder))];
}
