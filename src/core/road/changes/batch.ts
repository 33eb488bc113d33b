import { refuse } from "../../foundry/refusal";
import { phrase } from "../../foundry/text";
import { admitArrivals } from "./arrivals";
import { Blocked } from "./blocked";
import { holdersOf, itemsTakenBy, type Change } from "./changes";
import { Draft } from "./draft";
import { embeddedType } from "./embedded";
import { ledgerAt } from "./ledger";
import {
  allFiled,
  cancelledIn,
  forgetOldest,
  inForce,
  keysCancelledBy,
  receiptOf,
  type Entry,
  type Filed,
  type Stamp,
  type Terms,
} from "./receipts";
import { replay } from "./replay";
import { isHalfDone, requireNoStray, requireSoundItem } from "./unfinished";

/** Rows that are filed, applied or undone together, with one write to each holder. */
export class Batch {
  readonly #drafts = new Map<string, Draft>();
  readonly #replayed = new Set<string>();

  /** A rehearsal minds no other card, which may only be under way on the writer. */
  readonly #isOurs = (card: string): boolean => card === this.card.id || this.card === REHEARSAL;

  constructor(readonly card: Stamp) {}

  /** Has each holder note the row as waiting, unless it knows it. With `afresh`, these terms replace unapplied ones. */
  file(row: Terms, afresh = false): void {
    for (const holder of row.holders) this.#entry(holder, row, afresh);
  }

  /** Makes the changes that each holder has on file, wherever they are not made yet. */
  apply(row: Terms): void {
    for (const holder of row.holders) {
      const [draft, entry] = [this.#draft(holder), this.#entry(holder, row, false)];
      const { receipts, ledger } = draft;
      if (entry.state === "applied") continue;
      if (ledger.removedBy) refuse("DT.Refusal.Gone");
      for (const uuid of [holder, ...itemsTakenBy(entry.changes)]) requireSoundItem(uuid, this.#isOurs);
      const cancelled = cancelledIn(receipts);
      if (keysCancelledBy(entry).some((key) => cancelled.has(key))) refuse("DT.Refusal.Answered");
      this.#replay(draft, () => {
        entry.state = "applied";
        // With nothing in between, it goes back where it was, so that re-applying mends a stray undo exactly.
        if (entry.undoneAt !== receipts.count) entry.order = ++receipts.count;
      });
      // With no GM online, cards may be waiting that this holder has yet to hear of.
      if (game.user.isGM) forgetOldest(receipts, isHalfDone);
    }
  }

  /** Undoes the picked rows, of any card, on each of these holders. One that was waiting waits no longer. */
  undo(holders: Iterable<string>, picked: (filed: Filed) => boolean, overruleEdits = false): void {
    for (const holder of holders) {
      const draft = this.#draft(holder);
      const { receipts, ledger } = draft;
      const entries = allFiled(receipts)
        .filter(picked)
        .map(({ entry }) => entry);
      const applied = entries.filter(({ state }) => state === "applied");
      if (ledger.removedBy && applied.length && !picked(ledger.removedBy)) {
        throw new Blocked({ card: ledger.removedBy.receipt, first: true });
      }
      if (ledger.removedBy || (!applied.length && !ledger.isOwnedBy(game.user))) continue;
      if (applied.length) requireSoundItem(holder, this.#isOurs);
      const revise = (): void => {
        for (const entry of applied) entry.undoneAt = receipts.count;
        for (const entry of entries) entry.state = "undone";
      };
      this.#replay(draft, revise, { overruleEdits, picked });
    }
  }

  /** The uuids of the holders that saving would change, and of the items and effects that it would delete. */
  get affected(): string[] {
    const leaving = [...this.#drafts].flatMap(([holder, draft]) =>
      draft.touched.filter((path) => !draft.get(path)).map((path) => `${holder}.${path}`),
    );
    return [...this.#replayed, ...leaving];
  }

  /** All holders are written at once, so that a result takes one round trip. Resolves to their uuids. */
  async save(): Promise<string[]> {
    const drafts = [...this.#drafts.values()].filter(({ changed, ledger }) => changed && !ledger.removedBy);
    if (drafts.some(({ ledger }) => !ledger.isOwnedBy(game.user))) refuse("DT.Party.NeedsGm");
    for (const draft of drafts) admitArrivals(draft);
    const saves = drafts.map((draft) => draft.save(this.card.id));
    // A failure must not let the next job start while another holder is still being written.
    await Promise.allSettled(saves);
    await Promise.all(saves);
    return [...this.#drafts.keys()];
  }

  #draft(holder: string): Draft {
    const draft = this.#drafts.get(holder) ?? new Draft(ledgerAt(holder) ?? refuse("DT.Refusal.Gone"));
    this.#drafts.set(holder, draft);
    return draft;
  }

  #entry(holder: string, { id, text, timing, holders, seen, born, changes }: Terms, afresh: boolean): Entry {
    const { entries } = receiptOf(this.#draft(holder).receipts, this.card);
    const terms = {
      id,
      text,
      timing,
      holders,
      seen,
      ...(born && { born }),
      changes: changes.filter((change) => change.holder === holder),
    };
    const known = entries.find((entry) => entry.id === id);
    if (known)
      return afresh && known.state !== "applied" ? Object.assign(known, terms, { steps: [], edits: [] }) : known;
    const entry: Entry = { ...terms, state: "waiting", order: 0, steps: [] };
    entries.push(entry);
    return entry;
  }

  /** An item keeps receipts of its own, so it cannot be taken back while a card that changed it stands. */
  #replay(
    draft: Draft,
    revise: () => void,
    { overruleEdits = false, picked = (_: Filed): boolean => false } = {},
  ): void {
    const added = (): string[] =>
      inForce(draft.receipts).flatMap(({ entry }) => entry.steps.flatMap(({ path, to }) => (to ? path : [])));
    const before = added().filter((path) => embeddedType(path) === "Item");
    replay(draft, revise, overruleEdits);
    this.#replayed.add(draft.ledger.uuid);
    // A replay would take a stray for an edit by hand, and keep it for good.
    const isOurs = (card: string): boolean =>
      this.#isOurs(card) || allFiled(draft.receipts).some((filed) => filed.receipt.id === card && picked(filed));
    for (const path of draft.touched) requireNoStray(draft.ledger, path, isOurs);
    const after = new Set(before.length ? added() : []);
    for (const path of before.filter((each) => !after.has(each))) {
      const item = ledgerAt(`${draft.ledger.uuid}.${path}`);
      const later = item ? inForce(item.receipts).findLast((filed) => !picked(filed)) : undefined;
      if (later) throw new Blocked({ card: later.receipt, first: true });
    }
  }
}

const REHEARSAL = { id: "rehearsal", author: "", postedAt: 0, title: phrase(""), dice: false, secret: false };

/** Refuses as applying the changes would, and saves nothing. */
export function rehearse(changes: Change[]): void {
  const row = { id: "", text: phrase(""), changes, holders: holdersOf(changes), seen: [] };
  new Batch(REHEARSAL).apply({ ...row, timing: "cost" });
}
