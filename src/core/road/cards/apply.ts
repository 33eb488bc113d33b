import { actorAt, itemAt, updateDocument } from "../../foundry/access";
import { isRefusal, Refusal, refuse } from "../../foundry/refusal";
import { phrase, type Phrase } from "../../foundry/text";
import { Batch } from "../changes/batch";
import { itemsTakenBy } from "../changes/changes";
import { deleteEmbedded } from "../changes/embedded";
import { ledgerAt } from "../changes/ledger";
import { cardOfKey, keysCancelledBy } from "../changes/receipts";
import { straysOf } from "../changes/strays";
import { showConditionsOf } from "../conditions";
import { wasOverruled, whyNotLate } from "../states";
import { isBaseActor } from "../tokens";
import { replacementOf } from "./answers";
import { concernsGm } from "./audience";
import { isCard, stampOf, trustedAs, type Amendment, type Card } from "./card";
import { isStated, type Confirmed } from "./confirm";
import type { StoredOutcome, StoredRow } from "./outcome";
import { gmIds } from "./post";
import { summaryOf } from "./resolve";
import { bindsTheRest, isCost, isOpen, isUnfinished, rowsIfReadable, rowsOf, type LiveRow } from "./rows";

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
  const reason = due.map((row) => whyOutOfReach(card, row)).find(Boolean);
  if (reason) throw new Refusal(reason);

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
      content: restated(card, outcome),
      system: { ...amendment, outcome },
    });
  }
  await saveBatch(batch);
  await deleteStrays(card, now);
  for (const key of now.flatMap(keysCancelledBy)) {
    const answered = game.messages.get(cardOfKey(key));
    if (isCard(answered))
      await deleteStrays(
        answered,
        rowsOf(answered).filter((row) => row.key === key),
      );
  }
  if (later.length) refuse("DT.Refusal.NeedsGm");
}

/** A card's `content` with a new summary. Whatever a module has added to it stays. */
export function restated({ content }: Card, outcome: StoredOutcome): string {
  return content.replace(/<p class="dt-summary">.*?<\/p>/s, () => summaryOf(outcome));
}

/** A row's target may have died since the roll, come to owe a death roll, or become the base of tokens. */
export function whyOutOfReach(card: Card, row: LiveRow): Phrase | null {
  const target = actorAt(row.target);
  const isNewCost = isCost(row) && row.state === "waiting";
  if (!target || isNewCost || row.begun) return null;
  if (card.system.targets.includes(row.target) && isBaseActor(target)) return phrase("DT.Refusal.BaseActor");
  if (wasOverruled(card) || goesBackInPlace(card, row)) return null;
  return whyNotLate(card.system.action, target, itemAt(card.system.item));
}

/** No card has reached its holders since it was undone. */
function goesBackInPlace(card: Card, row: LiveRow): boolean {
  return row.holders.every((holder) => {
    const receipts = ledgerAt(holder)?.receipts;
    return receipts?.cards[card.id]?.entries.some(({ id, undoneAt }) => id === row.id && undoneAt === receipts.count);
  });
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
    if (error instanceof Refusal && isCost(row) && row.state === "waiting" && !isPartPaid(card, row) && card.isOwner) {
      await deleteStrays(card, rowsOf(card));
      await updateDocument(card, { "system.voided": error.reason });
    }
    throw error;
  }
}

function isPartPaid(card: Card, { id, holders }: LiveRow): boolean {
  const entries = holders.flatMap((holder) => ledgerAt(holder)?.receipts.cards[card.id]?.entries ?? []);
  return entries.some((entry) => entry.id === id && entry.state === "applied");
}

/** Call once these rows are applied, undone, cancelled or void. Whatever an interrupted try made and is still a stray has no claim. */
export async function deleteStrays(card: Card, rows: LiveRow[]): Promise<void> {
  for (const { id, holders } of rows.filter(({ begun }) => begun)) {
    for (const ledger of holders.flatMap((holder) => ledgerAt(holder) ?? [])) {
      if (ledger.isOwnedBy(game.user)) await deleteEmbedded(ledger, straysOf(ledger, card.id, id));
    }
  }
}

/** An item that another card has half moved or half counted must stay as it is, or it could be spent twice. */
function requireNoneNeeded(batch: Batch): void {
  const items = new Set(batch.affected.filter((uuid) => itemAt(uuid)));
  if (!items.size) return;
  const neededBy = ({ holders, changes }: StoredRow): string[] =>
    [...holders, ...itemsTakenBy(changes)].filter((uuid) => items.has(uuid));
  const others: unknown[] = game.messages.filter(({ id }) => id !== batch.card.id);
  const rows = others.filter(isCard).flatMap((card) => rowsIfReadable(card, (row) => neededBy(row).length > 0));
  const needed = itemAt(rows.filter(isUnfinished).flatMap(neededBy)[0] ?? "");
  if (needed) refuse("DT.Refusal.Unfinished", { name: needed.name });
}

/** The ids of the cards whose writes have failed in this tab. */
export const cutOff = new Set<string>();

export async function saveBatch(batch: Batch): Promise<void> {
  requireNoneNeeded(batch);
  const saved = await batch.save().catch((error: unknown) => {
    if (!isRefusal(error)) cutOff.add(batch.card.id);
    throw error;
  });
  await showConditionsOf(saved);
}
