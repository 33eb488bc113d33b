import { nameOf } from "../../foundry/access";
import { knowledgeOf } from "../../foundry/secrets";
import { phrase, say } from "../../foundry/text";
import { claim, holdersOf } from "../changes/changes";
import { ledgerAt } from "../changes/ledger";
import type { Action, RolledCall } from "./action";
import { isAnswerKey } from "./answers";
import { ruledOutcome } from "./house-rules";
import type { Outcome, Row, StoredOutcome, StoredRow } from "./outcome";
import { isCost } from "./rows";

export const CLAIM_ROW = "claim";

/** The action's outcome as a card keeps it, with its costs first. Answering a one-time offer is one more cost. */
export async function resolve(action: Action, call: RolledCall, answers: string): Promise<StoredOutcome> {
  const outcome = await ruledOutcome(action, call);
  const rows = [...(outcome.rows ?? [])];
  if (isAnswerKey(answers) && call.actor instanceof Actor) {
    const changes = [claim(call.actor, answers)];
    rows.push({ id: CLAIM_ROW, text: phrase("DT.Card.Answer"), timing: "cost", changes });
  }
  return storedOutcome({ ...outcome, rows: [...rows.filter(isCost), ...rows.filter((row) => !isCost(row))] });
}

function storedRow({ id, target, text, tone, timing, options, tags, secret, changes = [] }: Row): StoredRow {
  const holders = holdersOf(changes);
  return {
    id,
    target: target?.uuid ?? "",
    name: target ? nameOf(target) : "",
    text,
    tone: tone ?? "",
    timing: timing ?? "now",
    options: options ?? [],
    tags: tags ?? [],
    secret: secret ?? (target ? !knowledgeOf(target).present : false),
    changes,
    holders,
    seen: holders.map((holder) => ledgerAt(holder)?.receipts.count ?? 0),
    born: holders.map((holder) => ledgerAt(holder)?.born ?? null),
  };
}

export function storedOutcome({ title, verdict, tone, lines = [], rows = [] }: Outcome): StoredOutcome {
  return { title, verdict: verdict ?? null, tone: tone ?? "", lines, rows: rows.map(storedRow) };
}

/** A card's `content`: one plain line for chat logs and modules, with nothing on it that is secret. */
export function summaryOf({ title, verdict }: StoredOutcome): string {
  const line = say(verdict ? phrase("DT.Card.Summary", { title, verdict }) : title);
  return `<p class="dt-summary">${foundry.utils.escapeHTML(line)}</p>`;
}
