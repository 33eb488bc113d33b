import { isActor } from "../../foundry/access";
import { chosenMode, type Mode } from "../../foundry/generation";
import { refuse } from "../../foundry/refusal";
import { knowledgeOf } from "../../foundry/secrets";
import { gmApproves } from "../../foundry/settings";
import { ledgerAt } from "../changes/ledger";
import { isBaseActor } from "../tokens";
import type { Action, Call } from "./action";
import type { StoredOutcome } from "./outcome";
import { isCost } from "./rows";

/** Who may read a card. */

export function requireSeen(targets: Actor.Implementation[], user: User.Implementation): void {
  if (!targets.every((target) => knowledgeOf(target, user).present)) refuse("DT.Refusal.Unseen");
  if (targets.some(isBaseActor)) refuse("DT.Refusal.BaseActor");
}

function isHidden(party: unknown): boolean {
  return isActor(party) && !knowledgeOf(party).present;
}

/** This mode, except that it would not give away any of these who is hidden. */
export function discreet(mode: Mode, parties: unknown[]): Mode {
  return mode === "public" && parties.some(isHidden) ? "gm" : mode;
}

/** A card for the whole table leaves the hidden out, so it is private only if it is about nobody else. */
export function modeFor(action: Action, call: Call, asked: Mode | null): Mode {
  if (action.isPrivate?.(call)) return "gm";
  const affected = action.affects?.(call) ?? [];
  const parties = [call.actor, ...call.targets.filter((target) => !affected.includes(target))];
  if (affected.every(isHidden)) parties.push(...affected);
  return action.mode ? discreet(action.mode, parties) : (asked ?? discreet(chosenMode(), parties));
}

/** A GM must be able to read whatever waits for them, or changes something that its author does not own. */
export function concernsGm({ rows }: StoredOutcome, author: User.Implementation | null): boolean {
  if (author?.isGM) return false;
  const isForeign = (holder: string): boolean => !author || ledgerAt(holder)?.isOwnedBy(author) === false;
  return rows.some(
    (row) =>
      row.holders.some(isForeign) || (row.holders.length && !isCost(row) && (row.timing === "gm" || gmApproves())),
  );
}
