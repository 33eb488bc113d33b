import { listOf, optional, text } from "../../foundry/checks";
import { refuse } from "../../foundry/refusal";
import { CARD_LANE } from "../writer/lanes";
import { defineRequest } from "../writer/requests";
import { applyRows, freshRows, undoRows } from "./apply";
import { widenTargets } from "./call";
import { cardAt, type Card } from "./card";
import { actionOf, playedOn } from "./played";
import { appliesAtOnce, mayApply, mayChoose, mayUndo, ownsDoer } from "./rights";
import { isOpen, rowsOf, type LiveRow } from "./rows";

/** What may be asked of the writer. A request names a card, a row and a verb, and never a change. */

/** Applies the rows of a new card that need no click. */
export const requestSettle = defineRequest({
  name: "settle",
  lane: CARD_LANE,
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
  lane: CARD_LANE,
  data: { card: text(), row: optional(text()) },
  async handle({ card: id, row: rowId }, sender): Promise<void> {
    const card = cardAt(id);
    const open = rowsNamed(card, rowId).filter((row) => isOpen(row) && row.holders.length);
    if (!open.length) return;
    if (!open.some((row) => mayApply(sender, card, row))) refuse("DT.Refusal.NotAllowed");
    const applied = await applyRows(
      card,
      {},
      (row) => isNamed(row, rowId) && isOpen(row) && mayApply(sender, card, row),
    );
    if (!applied) refuse("DT.Refusal.NoLongerApplies");
  },
});

export const requestUndo = defineRequest({
  name: "undo",
  lane: CARD_LANE,
  data: { card: text(), row: optional(text()) },
  async handle({ card: id, row: rowId }, sender): Promise<void> {
    const card = cardAt(id);
    if (!mayUndo(sender, card)) refuse("DT.Refusal.GmUndoes");
    const rows = rowsNamed(card, rowId);
    if (rows.some(({ state }) => state === "settled")) refuse("DT.Refusal.Settled");
    // A player's undo is all or nothing, or they could take back the cost and keep the result.
    if (!sender.isGM && rowId !== null) refuse("DT.Refusal.NotAllowed");
    await undoRows(card, rows, sender);
  },
});

export const requestChoice = defineRequest({
  name: "choose",
  lane: CARD_LANE,
  data: { card: text(), row: text(), value: text() },
  async handle({ card: id, row: rowId, value }, sender): Promise<void> {
    const card = cardAt(id);
    if (rowsOf(card).some((row) => row.id === rowId && !isOpen(row))) return;
    const row = (await freshRows(card)).find((each) => each.id === rowId);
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
  lane: CARD_LANE,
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

/** Null names every row. */
function isNamed(row: LiveRow, id: string | null): boolean {
  return id === null || row.id === id;
}

function rowsNamed(card: Card, id: string | null): LiveRow[] {
  const rows = rowsOf(card).filter((row) => isNamed(row, id));
  if (id !== null && !rows.length) refuse("DT.Refusal.NoRow");
  return rows.some(({ state }) => state === "gone") ? refuse("DT.Refusal.Gone") : rows;
}
