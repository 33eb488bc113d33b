import { actorAt, updateDocument } from "../../foundry/access";
import { same } from "../../foundry/data";
import { Refusal, refuse } from "../../foundry/refusal";
import { Batch } from "../changes/batch";
import type { Change } from "../changes/changes";
import { ledgerAt } from "../changes/ledger";
import { showConditions } from "../conditions";
import { postedAt, type Amendment, type Card } from "./card";
import { isReplaced } from "./offers";
import type { StoredOutcome } from "./outcome";
import { actionOf, playedOn } from "./played";
import { isCost, resolve, storedOutcome, storedRow, type Resolved } from "./resolve";
import { isOpen, liveRow, rowsOf, type LiveRow } from "./rows";

type FreshRow = LiveRow & { changes: Change[] };

/** Works the rows out again from the faces and the documents, and applies the wanted ones. Tells if there were any. */
export async function applyRows(card: Card, amendment: Amendment, wanted: (row: LiveRow) => boolean): Promise<boolean> {
  const resolved = await resolveAgain(card, amendment);
  const taken = rowsOf(card).filter(hasTakenEffect);
  const closed = new Set(taken.filter((row) => !isOpen(row)).map(({ id }) => id));
  const rows = withStates(card, resolved).filter(({ id, changes }) => changes.length && !closed.has(id));
  if (rows.some((row) => isCost(row) && row.state === "settled")) refuse("DT.Refusal.Settled");

  const due = rows.some(wanted) ? rows.filter((row) => wanted(row) || (isCost(row) && isOpen(row))) : [];
  // With no GM online, the rows that this user cannot write stay waiting.
  const [now, later] = [due.filter(isWritable), due.filter((row) => !isWritable(row))];
  if (later.some(isCost)) refuse("DT.Refusal.NeedsGm");

  const batch = batchFor(card);
  for (const row of now) await draftRow(card, batch, row);
  await restate(card, amendment, storedOutcome(resolved), new Set(taken.map(({ id }) => id)));
  await save(batch, now);
  if (later.length) refuse("DT.Refusal.NeedsGm");
  return due.length > 0;
}

export async function undoRows(card: Card, rows: LiveRow[], user: User.Implementation): Promise<void> {
  const batch = batchFor(card);
  for (const { key, holders } of rows.toReversed()) batch.undo(key, holders, user);
  await save(batch, rows);
}

/** The rows as the writer works them out, whatever the card says. */
export async function freshRows(card: Card): Promise<FreshRow[]> {
  return withStates(card, await resolveAgain(card, {}));
}

function resolveAgain(card: Card, amendment: Amendment): Promise<Resolved> {
  if (card.system.voided) throw new Refusal(card.system.voided);
  if (isReplaced(card)) refuse("DT.Refusal.NoLongerApplies");
  return resolve(actionOf(card), playedOn(card, amendment), card.system.answers);
}

function withStates(card: Card, { rows }: Resolved): FreshRow[] {
  return rows.map((row) => ({ ...liveRow(card, storedRow(row)), changes: row.changes ?? [] }));
}

function hasTakenEffect({ state, begun }: LiveRow): boolean {
  return begun || state === "cancelled" || state === "settled";
}

function isWritable({ holders }: LiveRow): boolean {
  return holders.every((holder) => ledgerAt(holder)?.writable !== false);
}

function batchFor(card: Card): Batch {
  return new Batch({ at: postedAt(card), dice: card.rolls.length > 0 });
}

async function draftRow(card: Card, batch: Batch, row: FreshRow): Promise<void> {
  try {
    batch.apply(row.key, row.changes);
  } catch (error) {
    const neverPaid = error instanceof Refusal && isCost(row) && row.state === "waiting";
    if (neverPaid && card.isOwner) await updateDocument(card, { "system.voided": error.reason });
    throw error;
  }
}

/** Makes the card show what the writer worked out. Rows that have taken effect keep the words they had then. */
async function restate(card: Card, amendment: Amendment, fresh: StoredOutcome, taken: Set<string>): Promise<void> {
  const stored = card.system.outcome;
  const kept = stored.rows.filter(({ id }) => taken.has(id));
  const rows = [...new Map([...fresh.rows, ...kept].map((row) => [row.id, row])).values()];
  const amended = Object.keys(amendment).length > 0;
  const outcome = { ...(amended || !kept.length ? fresh : stored), rows };
  if (!amended && same(outcome, stored)) return;
  // Only with no GM online can the card be someone else's.
  if (!card.isOwner) refuse("DT.Refusal.NeedsGm");
  await updateDocument(card, { system: { ...amendment, outcome } });
}

async function save(batch: Batch, rows: LiveRow[]): Promise<void> {
  await batch.save();
  const actors = [...new Set(rows.flatMap(({ holders }) => holders))].flatMap((uuid) => actorAt(uuid) ?? []);
  await Promise.all(actors.map(showConditions));
}
