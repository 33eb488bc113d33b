import { actorAt, owns } from "../../foundry/access";
import { gmApproves } from "../../foundry/settings";
import { actions } from "./action";
import type { Card } from "./card";
import { isCost, type LiveRow } from "./rows";

/** Who may press which button. The card draws by these, and the writer enforces them. */

export function ownsDoer(user: User.Implementation, card: Card): boolean {
  return owns(user, actions.get(card.system.action)?.gmOnly ? null : actorAt(card.system.actor));
}

function ownsTarget(user: User.Implementation, row: LiveRow): boolean {
  return owns(user, actorAt(row.target));
}

/** Applying a blind card's row would give its result away. */
export function waitsForGm(card: Card, row: LiveRow): boolean {
  return !isCost(row) && (row.timing === "gm" || card.blind || gmApproves());
}

export function appliesAtOnce(card: Card, row: LiveRow): boolean {
  return row.state === "waiting" && (isCost(row) || row.timing === "now") && !waitsForGm(card, row);
}

/** A player cannot bring back what only a GM could undo. */
function undoneByGm(user: User.Implementation, card: Card, row: LiveRow): boolean {
  return row.state === "undone" && (row.dice || !mayUndo(user, card));
}

export function mayApply(user: User.Implementation, card: Card, row: LiveRow): boolean {
  if (user.isGM) return true;
  return !waitsForGm(card, row) && !undoneByGm(user, card, row) && (ownsDoer(user, card) || ownsTarget(user, row));
}

export function mayChoose(user: User.Implementation, card: Card, row: LiveRow): boolean {
  return user.isGM || (!card.blind && !undoneByGm(user, card, row) && ownsTarget(user, row));
}

export function mayUndo(user: User.Implementation, card: Card): boolean {
  return user.isGM || (!card.rolls.length && ownsDoer(user, card));
}
