import { actorAt, itemAt } from "../../foundry/access";
import { gameOf, games } from "../../foundry/games";
import { knowledgeOf } from "../../foundry/secrets";
import { say, t } from "../../foundry/text";
import { buttonView } from "../../windows/button";
import { inTheWay } from "../changes/blocked";
import { ledgerAt } from "../changes/ledger";
import { replacementOf } from "./answers";
import { cannotBePaid } from "./apply";
import { maxTargets } from "./call";
import type { Card } from "./card";
import { partOptions, type AnyRoll } from "./dice";
import { barOn, offersOn } from "./offers";
import { actionOf, ifStillUsable } from "./rolled";
import { CLAIM_ROW } from "./resolve";
import { mayApply, mayChoose, mayUndo, ownsDoer, waitsForGm } from "./rights";
import { isCost, isUnfinished, isOpen, rowsOf, type LiveRow } from "./rows";
import { movesGoods, obstaclesTo } from "./undo";

/** The cards that this GM was not allowed to undo, each with the row that they asked for. */
export const refusedUndos: WeakMap<Card, string | null> = new WeakMap();

/** A card as this user sees it: in their language, and with only the buttons that they may press. */
export function cardView(card: Card): object {
  try {
    return readableView(card);
  } catch (error) {
    // Its author may have mangled it, which must not break the rest of the log.
    console.warn(error);
    return { unreadable: true };
  }
}

function readableView(card: Card): object {
  const { user } = game;
  const { outcome, voided, actor, item } = card.system;
  const rows = voided ? [] : rowsOf(card).filter(({ secret }) => !secret || user.isGM);
  const doer = actorAt(actor);
  const replaced = Boolean(replacementOf(card));
  const live = !voided && !replaced && !rows.some(({ state }) => state === "settled");
  const call = live ? ifStillUsable(card) : null;
  const shown = rows.filter(({ id }) => id !== CLAIM_ROW);
  const several = shown.filter(({ holders }) => holders.length).length > 1;
  const appliable =
    live && !cannotBePaid(rows) && !isOnlyItsCost(rows) ? rows.filter((row) => canApply(card, row)) : [];
  const undone = rows.some(({ state }) => state === "undone");
  return {
    // Its action may be that of a module which is now off.
    game: (games.find(({ id }) => id === card.system.game) ?? (doer && gameOf(doer)))?.id,
    img: itemAt(item)?.img ?? (doer && knowledgeOf(doer, user).img),
    title: say(outcome.title),
    voided: voided && say(voided),
    verdict: replaced ? t("DT.Card.Replaced") : outcome.verdict && say(outcome.verdict),
    tone: !replaced && outcome.tone,
    rolls: card.rolls.filter(maySeeRoll).map((roll) => rollView(roll, maySeeFaces(card))),
    lines: outcome.lines
      .filter(({ secret }) => !secret || user.isGM)
      .map(({ text, secret }) => ({ text: say(text), secret })),
    rows: shown.map((row) => ({
      id: row.id,
      name: row.name,
      text: say(row.text),
      tone: row.tone,
      state: row.state,
      status: row.state !== "report" && t(statusOf(card, row)),
      apply:
        appliable.includes(row) &&
        (several || !undone) &&
        (row.name ? t("DT.Card.ApplyTo", { name: row.name }) : t("DT.Card.Apply")),
      undo: live && several && row.begun && user.isGM && t("DT.Card.UndoRow", { text: row.text }),
      options:
        live &&
        isOpen(row) &&
        mayChoose(user, card, row) &&
        row.options.map(({ value, label }) => ({ value, label: say(label) })),
    })),
    applyAll:
      (undone ? appliable.length > 0 : appliable.length > 1) && t(undone ? "DT.Card.Reapply" : "DT.Card.ApplyAll"),
    undoAll: live && rows.some(({ begun }) => begun) && mayUndo(user, card) && !hasLostTooMuch(rows),
    blocked: blockedView(card),
    target:
      call &&
      !undone &&
      ownsDoer(user, card) &&
      call.targets.length < maxTargets(actionOf(card), call) &&
      t(call.targets.length ? "DT.Card.AddTarget" : "DT.Card.ChooseTarget"),
    offers: call && offersOn(card, call).map((offer) => ({ ...buttonView(offer), barred: barOn(offer) })),
  };
}

/** All that it would have bought has been deleted. */
function isOnlyItsCost(rows: LiveRow[]): boolean {
  return rows.some(({ state }) => state === "gone") && rows.filter(isOpen).every(isCost);
}

function hasLostTooMuch(rows: LiveRow[]): boolean {
  return rows.some((row) => row.state === "gone" && (!game.user.isGM || movesGoods(row)));
}

function blockedView(card: Card): object | null {
  const row = refusedUndos.get(card);
  const obstacles = row === undefined ? [] : obstaclesTo(card, row);
  return obstacles.length ? { row, text: say(inTheWay(obstacles, game.user, "OnCard")) } : null;
}

function statusOf(card: Card, row: LiveRow): string {
  if (isUnfinished(row)) return "DT.Card.Unfinished";
  if (needsGm(card, row)) return "DT.Card.WaitingForGm";
  const combatEnded = row.state === "gone" && row.holders.every((holder) => holder.startsWith("Combat."));
  return combatEnded ? "DT.Card.FightOver" : `DT.Card.State.${row.state}`;
}

function needsGm(card: Card, row: LiveRow): boolean {
  const outOfReach = !game.users.activeGM && row.holders.some((holder) => !ledgerAt(holder)?.isOwnedBy(game.user));
  return row.state === "waiting" && row.holders.length > 0 && (waitsForGm(card, row) || outOfReach);
}

function canApply(card: Card, row: LiveRow): boolean {
  return isOpen(row) && row.holders.length > 0 && mayApply(game.user, card, row);
}

export function maySeeRoll(roll: AnyRoll): boolean {
  return game.user.isGM || !partOptions(roll).secret;
}

/** An opponent's faces beside its totals would give its level or its skill away. */
export function maySeeFaces({ system: { actor }, isAuthor }: Card): boolean {
  const doer = actorAt(actor);
  return doer ? knowledgeOf(doer, game.user).numbers : !actor || isAuthor || game.user.isGM;
}

/** A roll may list `fixedFaces`: dice that were set down, not thrown. */
function rollView(roll: AnyRoll | (AnyRoll & { fixedFaces: number[] }), withFaces: boolean): object {
  const { label } = partOptions(roll);
  if (!withFaces) return { label: label && say(label), total: roll.total };
  const thrown = roll.dice.flatMap(({ faces, results }) =>
    results.map(({ result, active }) => ({ faces, result, state: active === false ? "discarded" : "kept" })),
  );
  const fixed = ("fixedFaces" in roll ? roll.fixedFaces : []).map((result) => ({ faces: 6, result, state: "fixed" }));
  return {
    label: label && say(label),
    formula: roll.formula,
    total: roll.total,
    dice: [...thrown, ...fixed].map((die) => ({
      ...die,
      name: t(`DT.Die.${die.state}`, { faces: die.faces ?? 0, result: die.result }),
    })),
  };
}
