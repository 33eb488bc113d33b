import { actorAt, isItem } from "../../foundry/access";
import { flag, listOf, optional, text } from "../../foundry/checks";
import { reasonAgainst, Refusal, refuse, requireGm } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import { ledgersInUse } from "../changes/ledger";
import { showConditionsOf } from "../conditions";
import { wasOverruled, whyNot, whyNotAt } from "../states";
import { CARD_LANE, onWriter } from "../writer/lanes";
import { defineRequest } from "../writer/requests";
import { applyRows, deleteStrays, requireLive } from "./apply";
import { requireSeen } from "./audience";
import { widenTargets } from "./call";
import { cardAt, isCard, stampOf, type Card } from "./card";
import { amend, confirm } from "./confirm";
import { fileCard, fileCutOff } from "./filing";
import { appliesAtOnce, mayApply, mayChoose, mayUndo, ownsDoer } from "./rights";
import { actionOf, asRolled } from "./rolled";
import { isOpen, rowsOf, type LiveRow } from "./rows";
import { snapshotsOfTargets } from "./snapshot";
import { undoRows, undoWithLater } from "./undo";

/** What may be asked of the writer. A request names a card and a row, and never a change. */

/** An option on a card's creation: its 3D dice have yet to land, and its author will say when they have. */
export const AWAITS_DICE = `${SYSTEM_ID}-awaitsDice`;

/** Files a new card, and applies the rows that need no click. */
async function start(card: Card, sender: User.Implementation): Promise<void> {
  if (!ownsDoer(sender, card)) refuse("DT.Refusal.NotAllowed");
  await fileCutOff();
  requireLive(card);
  await applyRows(card, await confirm(card, sender), (row) => appliesAtOnce(card, row));
}

/** The writer does not wait to be asked, which saves a round trip. The request that follows brings back any refusal. */
export function onCardPosted(card: unknown, options: object, userId: string): void {
  const sender = game.users.get(userId);
  if (!isCard(card) || !sender || sender.isSelf || !game.user.isActiveGM || AWAITS_DICE in options) return;
  void onWriter(CARD_LANE, userId, () => reasonAgainst(() => start(card, sender)));
}

export const requestStart = defineRequest({
  name: "start",
  lane: CARD_LANE,
  data: { card: text() },
  handle: ({ card }, sender) => start(cardAt(card), sender),
});

/** Applies one row, or every open row that the sender may. */
export const requestApply = defineRequest({
  name: "apply",
  lane: CARD_LANE,
  data: { card: text(), row: optional(text()) },
  async handle({ card: id, row: rowId }, sender): Promise<void> {
    const card = cardAt(id);
    const named = rowsNamed(card, rowId).filter(({ holders }) => holders.length);
    const open = named.filter(isOpen);
    if (!open.length && named.some(({ state }) => state === "gone")) refuse("DT.Refusal.Gone");
    // The statuses are written last, so they are all that an interrupted job may still owe.
    if (!open.length) return showConditionsOf(named.flatMap(({ holders }) => holders));
    if (!open.some((row) => mayApply(sender, card, row))) refuse("DT.Refusal.NotAllowed");
    requireLive(card);
    await applyRows(card, await confirm(card, sender), (row) => isNamed(row, rowId) && mayApply(sender, card, row));
  },
});

export const requestUndo = defineRequest({
  name: "undo",
  lane: CARD_LANE,
  data: { card: text(), row: optional(text()), withLater: flag },
  async handle({ card: id, row, withLater }, sender): Promise<void> {
    const card = cardAt(id);
    if (!mayUndo(sender, card)) refuse("DT.Refusal.GmUndoes");
    const rows = rowsNamed(card, row);
    // A player's undo is all or nothing, or they could take back the cost and keep the result.
    if (!sender.isGM && row !== null) refuse("DT.Refusal.NotAllowed");
    if (withLater) requireGm(sender);
    // A row that has got no further than its strays needs a receipt, to say that it is undone.
    if (rows.some(({ begun, holders, unfiled }) => begun && unfiled.length === holders.length)) await fileCard(card);
    await (withLater ? undoWithLater(stampOf(card), row) : undoRows(card, row, sender));
    await deleteStrays(card, rows);
  },
});

export const requestChoice = defineRequest({
  name: "choose",
  lane: CARD_LANE,
  data: { card: text(), row: text(), value: text() },
  async handle({ card: id, row: rowId, value }, sender): Promise<void> {
    const card = cardAt(id);
    if (rowsNamed(card, rowId).some((row) => !isOpen(row) || row.begun)) return;
    requireLive(card);

    const choices = { ...card.system.choices, [rowId]: value };
    const amended = await amend(card, sender, { choices }, rowId);
    const row = rowsOf(card, amended.outcome.rows).find((each) => each.id === rowId && amended.fresh.has(rowId));
    if (!row?.options.some((option) => option.value === value)) refuse("DT.Refusal.NoLongerApplies");
    if (!mayChoose(sender, card, row)) refuse("DT.Refusal.NotAllowed");

    // A GM who chooses has approved the rest of what befalls the same actor.
    const goesWithIt = ({ id, target, state, timing }: LiveRow): boolean =>
      id === rowId || (target === row.target && state === row.state && timing === "now");
    const wanted = (each: LiveRow): boolean =>
      (goesWithIt(each) && mayApply(sender, card, each)) || (each.id !== rowId && appliesAtOnce(card, each));
    await applyRows(card, amended, wanted, { choices });
  },
});

export const requestTargets = defineRequest({
  name: "target",
  lane: CARD_LANE,
  data: { card: text(), targets: listOf(text()) },
  async handle({ card: id, targets: added }, sender): Promise<void> {
    const card = cardAt(id);
    if (!ownsDoer(sender, card)) refuse("DT.Refusal.NotAllowed");
    if (rowsOf(card).some(({ state }) => state === "undone")) refuse("DT.Refusal.NotAllowed");
    requireLive(card);

    requireTargetsListed(card);
    requireStillAble(card, sender);

    const call = asRolled(card, sender, { targets: [...card.system.targets, ...added] });
    const newcomers = call.targets.filter(({ uuid }) => added.includes(uuid));
    requireSeen(newcomers, sender);
    const barred = newcomers
      .map((target) => whyNotAt(card.system.action, target, isItem(call.item) ? call.item : null))
      .find(Boolean);
    if (barred) throw new Refusal(barred);
    const actors = card.system.targets.length ? call.targets : widenTargets(actionOf(card), call);
    const snapshots = [
      ...card.system.snapshots,
      ...snapshotsOfTargets(actors.filter(({ uuid }) => !card.system.targets.includes(uuid))),
    ];
    const amendment = { targets: actors.map(({ uuid }) => uuid), snapshots };
    await applyRows(card, await amend(card, sender, amendment), (row) => appliesAtOnce(card, row), amendment);
  },
});

/** Someone who has fallen since the roll lands no blow, unless a GM says so. */
function requireStillAble(card: Card, sender: User.Implementation): void {
  const actor = actorAt(card.system.actor);
  const reason = actor && !sender.isGM && !wasOverruled(card) && whyNot(card.system.action, actor);
  if (reason) throw new Refusal(reason);
}

/** A card whose author has struck a target off would otherwise have room for another. */
function requireTargetsListed({ id, system: { actor, targets } }: Card): void {
  const reached = ledgersInUse().filter((ledger) => ledger.actor && id in ledger.receipts.cards);
  if (reached.some(({ uuid }) => uuid !== actor && !targets.includes(uuid))) refuse("DT.Refusal.Edited");
}

/** Null names every row. */
function isNamed(row: LiveRow, id: string | null): boolean {
  return id === null || row.id === id;
}

function rowsNamed(card: Card, id: string | null): LiveRow[] {
  const rows = rowsOf(card).filter((row) => isNamed(row, id));
  if (rows.some(({ state }) => state === "settled")) refuse("DT.Refusal.Settled");
  return id !== null && !rows.length ? refuse("DT.Refusal.NoRow") : rows;
}
