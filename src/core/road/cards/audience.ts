import { isActor } from "../../foundry/access";
import { chosenMode, type Mode } from "../../foundry/generation";
import { refuse } from "../../foundry/refusal";
import { knowledgeOf } from "../../foundry/secrets";
import { gmApproves } from "../../foundry/settings";
import { ledgerAt } from "../changes/ledger";
import type { Call } from "./action";
import type { StoredOutcome } from "./outcome";
import { isCost } from "./rows";

/** Who may read a card. */

export function requireSeen(targets: Actor.Implementation[], user: User.Implementation): void {
  if (!targets.every((target) => knowledgeOf(target, user).present)) refuse("DT.Refusal.Unseen");
}

/** The mode picked under the chat box, except that it would not give away someone who is hidden. */
export function usualMode({ actor, targets }: Call): Mode {
  const hidden = [actor, ...targets].some((each) => isActor(each) && !knowledgeOf(each).present);
  const chosen = chosenMode();
  return hidden && chosen === "public" ? "gm" : chosen;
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
