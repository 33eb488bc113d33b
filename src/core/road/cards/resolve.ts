import { nameOf } from "../../foundry/access";
import { phrase } from "../../foundry/text";
import { holdersOf } from "../changes/batch";
import { claim } from "../changes/changes";
import type { Action, Played } from "./action";
import type { Outcome, Row, StoredOutcome, StoredRow } from "./outcome";

export const CLAIM_ROW = "claim";

export type Resolved = Outcome & { rows: Row[] };

/** The action's outcome, with its costs first. Answering a one-time offer is one more cost. */
export async function resolve(action: Action, played: Played, answers: string): Promise<Resolved> {
  const outcome = await action.resolve(played);
  const rows = [...(outcome.rows ?? [])];
  if (answers && played.actor instanceof Actor) {
    rows.push({
      id: CLAIM_ROW,
      text: phrase("DT.Card.Answer"),
      timing: "cost",
      changes: [claim(played.actor, answers)],
    });
  }
  return { ...outcome, rows: [...rows.filter(isCost), ...rows.filter((row) => !isCost(row))] };
}

export function isCost({ timing }: Pick<Row, "timing">): boolean {
  return timing === "cost";
}

export function storedRow({ id, target, text, tone, timing, options, tags, changes }: Row): StoredRow {
  return {
    id,
    target: target?.uuid ?? "",
    name: target ? nameOf(target) : "",
    text,
    tone: tone ?? "",
    timing: timing ?? "now",
    options: options ?? [],
    tags: tags ?? [],
    holders: holdersOf(changes ?? []),
  };
}

export function storedOutcome({ title, verdict, tone, lines, rows }: Resolved): StoredOutcome {
  return { title, verdict: verdict ?? null, tone: tone ?? "", lines: lines ?? [], rows: rows.map(storedRow) };
}
