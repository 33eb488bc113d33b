import { updateDocument } from "../../foundry/access";
import { Refusal, refuse } from "../../foundry/refusal";
import { Batch } from "../changes/batch";
import { ledgerAt } from "../changes/ledger";
import { showConditionsOf } from "../conditions";
import { replacementOf } from "./answers";
import { concernsGm } from "./audience";
import { stampOf, trustedAs, type Amendment, type Card } from "./card";
import { isStated, type Confirmed } from "./confirm";
import { gmIds } from "./post";
import { summaryOf } from "./resolve";
import { bindsTheRest, isCost, isOpen, rowsOf, type LiveRow } from "./rows";

/** Refuses a card that is over and done with. */
export function requireLive(card: Card): void {
  if (card.system.voided) throw new Refusal(card.system.voided);
  if (replacementOf(card)) refuse("DT.Refusal.NoLongerApplies");
  if (rowsOf(card).some(({ state }) => state === "settled")) refuse("DT.Refusal.Settled");
}

/** A cost cannot be paid from an item that has been given away. */
export function cannotBePaid(rows: LiveRow[]): boolean {
  return rows.some((row) => isCost(row) && isOpen(row) && row.holders.some((holder) => ledgerAt(holder)?.removedBy));
}

/** Applies the wanted rows, and those that they cannot do without. The rest are filed as waiting. */
export async function applyRows(
  card: Card,
  { outcome, fresh }: Confirmed,
  wanted: (row: LiveRow) => boolean,
  amendment?: Amendment,
): Promise<void> {
  const stated = new Map(outcome.rows.map((row) => [row.id, row]));
  const rows = rowsOf(card, outcome.rows)
    .map((row) => (fresh.has(row.id) ? { ...row, ...stated.get(row.id) } : row))
    .filter(({ holders }) => holders.length);
  const due = dueRows(rows, wanted);

  // With no GM online, the rows that this user cannot write stay waiting, and so do those that depend on them.
  const later = due.filter((row) => !isWritable(row));
  if (later.some(isCost)) refuse("DT.Refusal.NeedsGm");
  const now = due.filter((row) => isWritable(row) && (isCost(row) || !later.some(bindsTheRest)));

  const batch = new Batch(stampOf(card));
  for (const row of game.user.isGM ? rows.filter(({ state }) => state !== "gone") : now)
    batch.file(row, fresh.has(row.id));
  for (const row of now) await draftRow(card, batch, row);

  const unread =
    card.whisper.length && concernsGm(outcome, trustedAs(card))
      ? gmIds().filter((id) => !card.whisper.includes(id))
      : [];
  if (amendment ?? (unread.length > 0 || !isStated(card, outcome))) {
    if (!card.isOwner) refuse("DT.Refusal.NeedsGm");
    await updateDocument(card, {
      whisper: [...card.whisper, ...unread],
      content: summaryOf(outcome),
      system: { ...amendment, outcome },
    });
  }
  await saveBatch(batch);
  if (later.length) refuse("DT.Refusal.NeedsGm");
}

function dueRows(rows: LiveRow[], wanted: (row: LiveRow) => boolean): LiveRow[] {
  const open = rows.filter(isOpen);
  const asked = open.filter(wanted);
  if (!asked.length) return [];
  const hasResult = !asked.every(isCost);
  return open.filter((row) => asked.includes(row) || isCost(row) || (hasResult && bindsTheRest(row)));
}

function isWritable({ holders }: LiveRow): boolean {
  return holders.every((holder) => ledgerAt(holder)?.isOwnedBy(game.user));
}

async function draftRow(card: Card, batch: Batch, row: LiveRow): Promise<void> {
  try {
    batch.apply(row);
  } catch (error) {
    const neverPaid = error instanceof Refusal && isCost(row) && row.state === "waiting" && !row.begun;
    if (neverPaid && card.isOwner) await updateDocument(card, { "system.voided": error.reason });
    throw error;
  }
}

export async function saveBatch(batch: Batch): Promise<void> {
  await showConditionsOf(await batch.save());
}
