import { Batch } from "../changes/batch";
import { ledgerAt, same } from "../changes/ledger";
import { listOf, optional, text } from "../checks";
import { showConditions } from "../conditions";
import { actorAt, write, type Update } from "../documents/access";
import { Refusal, refuse } from "../refusal";
import { defineRequest } from "../writer/requests";
import { widenTargets } from "./call";
import { actionOf, cardAt, liveRow, playedOn, postedAt, rowsOf, type Card, type CardData, type LiveRow } from "./card";
import type { Row } from "./outcome";
import { isCost, resolve, storedOutcome, storedRow, type Resolved } from "./resolve";
import { appliesAtOnce, isOpen, mayApply, mayChoose, mayUndo, ownsDoer } from "./rights";

/** What the writer does with a card. A request names a card, a row and a verb, and never a change. */

const lane = "cards";

type Amendment = Partial<Pick<CardData, "targets" | "choices">>;
type FreshRow = LiveRow & Required<Pick<Row, "changes">>;

/** Applies the rows of a new card that need no click. */
export const requestSettle = defineRequest({
  name: "settle",
  lane,
  data: { card: text() },
  async handle({ card: id }, sender): Promise<void> {
    const card = cardAt(id);
    if (!ownsDoer(sender, card)) refuse("DT.Refusal.NotAllowed");
    await applyRows(card, {}, (row) => appliesAtOnce(card, row));
  },
});

/** Applies one row, or every open row that the sender may. */
export const requestApply = defineRequest({
  name: "apply",
  lane,
  data: { card: text(), row: optional(text()) },
  async handle({ card: id, row: rowId }, sender): Promise<void> {
    const card = cardAt(id);
    const named = (row: LiveRow): boolean => rowId === null || row.id === rowId;
    const asked = rowsOf(card).filter(named);
    if (asked.some(({ state }) => state === "gone")) refuse("DT.Refusal.Gone");
    const open = asked.filter((row) => isOpen(row) && row.holders.length);
    if (!open.length) return;
    if (!open.some((row) => mayApply(sender, card, row))) refuse("DT.Refusal.NotAllowed");
    const applied = await applyRows(card, {}, (row) => named(row) && isOpen(row) && mayApply(sender, card, row));
    if (!applied) refuse("DT.Refusal.NoLongerApplies");
  },
});

export const requestUndo = defineRequest({
  name: "undo",
  lane,
  data: { card: text(), row: optional(text()) },
  async handle({ card: id, row: rowId }, sender): Promise<void> {
    const card = cardAt(id);
    if (!mayUndo(sender, card)) refuse("DT.Refusal.GmUndoes");
    const rows = rowsOf(card).filter((row) => rowId === null || row.id === rowId);
    if (rows.some(({ state }) => state === "gone")) refuse("DT.Refusal.Gone");
    if (rows.some(({ state }) => state === "settled")) refuse("DT.Refusal.Settled");
    // A player's undo is all or nothing, or they could take back the cost and keep the result.
    if (!sender.isGM && rowId !== null) refuse("DT.Refusal.NotAllowed");
    const batch = batchFor(card);
    for (const { key, holders } of rows.toReversed()) batch.undo(key, holders, sender);
    await save(batch, rows);
  },
});

export const requestChoice = defineRequest({
  name: "choose",
  lane,
  data: { card: text(), row: text(), value: text() },
  async handle({ card: id, row: rowId, value }, sender): Promise<void> {
    const card = cardAt(id);
    if (rowsOf(card).some((row) => row.id === rowId && !isOpen(row))) return;
    const row = freshRows(card, await resolveCard(card, {})).find((each) => each.id === rowId);
    if (!row?.options.some((option) => option.value === value)) refuse("DT.Refusal.NoLongerApplies");
    if (!mayChoose(sender, card, row)) refuse("DT.Refusal.NotAllowed");
    const choices = { ...card.system.choices, [rowId]: value };
    await applyRows(card, { choices }, (each) =>
      each.id === rowId ? isOpen(each) && mayApply(sender, card, each) : appliesAtOnce(card, each),
    );
  },
});

export const requestTargets = defineRequest({
  name: "target",
  lane,
  data: { card: text(), targets: listOf(text()) },
  async handle({ card: id, targets: added }, sender): Promise<void> {
    const card = cardAt(id);
    if (!ownsDoer(sender, card)) refuse("DT.Refusal.NotAllowed");
    if (!sender.isGM && rowsOf(card).some(({ state }) => state === "undone")) refuse("DT.Refusal.NotAllowed");
    const played = playedOn(card, { targets: [...card.system.targets, ...added] });
    const actors = card.system.targets.length ? played.targets : widenTargets(actionOf(card), played);
    await applyRows(card, { targets: actors.map(({ uuid }) => uuid) }, (row) => appliesAtOnce(card, row));
  },
});

function resolveCard(card: Card, amendment: Amendment): Promise<Resolved> {
  if (card.system.voided) throw new Refusal(card.system.voided);
  return resolve(actionOf(card), playedOn(card, amendment), card.system.answers);
}

function freshRows(card: Card, { rows }: Resolved): FreshRow[] {
  return rows.map((row) => ({ ...liveRow(card, storedRow(row)), changes: row.changes ?? [] }));
}

function batchFor(card: Card): Batch {
  return new Batch({ at: postedAt(card), dice: card.rolls.length > 0 });
}

/** Works the rows out again from the faces and the documents, and applies the wanted ones. Tells if there were any. */
async function applyRows(card: Card, amendment: Amendment, wanted: (row: LiveRow) => boolean): Promise<boolean> {
  const resolved = await resolveCard(card, amendment);
  const closed = rowsOf(card).filter((row) => !isOpen(row) && row.state !== "report");
  const rows = freshRows(card, resolved).filter((row) => row.changes.length && !closed.some(({ id }) => id === row.id));
  const picked = rows.filter(wanted);
  if (rows.some((row) => isCost(row) && row.state === "settled")) refuse("DT.Refusal.Settled");
  const due = picked.length ? rows.filter((row) => (isCost(row) && isOpen(row)) || picked.includes(row)) : [];
  // With no GM online, the rows that this user cannot write stay waiting.
  const writable = due.filter(({ holders }) => holders.every((holder) => ledgerAt(holder)?.writable !== false));
  if (due.some((row) => isCost(row) && !writable.includes(row))) refuse("DT.Refusal.NeedsGm");

  const batch = batchFor(card);
  for (const row of writable) await draftRow(card, batch, row);
  await restate(card, amendment, resolved);
  await save(batch, writable);
  if (writable.length < due.length) refuse("DT.Refusal.NeedsGm");
  return picked.length > 0;
}

async function draftRow(card: Card, batch: Batch, row: FreshRow): Promise<void> {
  try {
    batch.apply(row.key, row.changes);
  } catch (error) {
    const neverPaid = error instanceof Refusal && isCost(row) && row.state === "waiting";
    if (neverPaid && card.isOwner) await write(card, { "system.voided": error.reason });
    throw error;
  }
}

/** Makes the card show what the writer worked out. A row that has taken effect keeps the words it had then. */
async function restate(card: Card, amendment: Amendment, resolved: Resolved): Promise<void> {
  const stored = card.system.outcome;
  const fresh = storedOutcome(resolved);
  const fixed = stored.rows.filter((row) => {
    const { state, begun } = liveRow(card, row);
    return begun || state === "cancelled" || state === "settled";
  });
  const rows = fresh.rows.map((row) => fixed.find(({ id }) => id === row.id) ?? row);
  rows.push(...fixed.filter((row) => !rows.includes(row)));

  const amended = Object.keys(amendment).length > 0;
  const outcome = { ...(amended || !fixed.length ? fresh : stored), rows };
  const update: Update = { ...amendment, outcome };
  if (!amended && same(outcome, stored)) return;
  if (card.isOwner) await write(card, { system: update });
  else if (
    amended ||
    !same(
      rows.map(({ holders }) => holders),
      stored.rows.map(({ holders }) => holders),
    )
  )
    refuse("DT.Refusal.NeedsGm");
}

async function save(batch: Batch, rows: LiveRow[]): Promise<void> {
  await batch.save();
  const actors = [...new Set(rows.flatMap(({ holders }) => holders))].flatMap((uuid) => actorAt(uuid) ?? []);
  await Promise.all(actors.map(showConditions));
}
