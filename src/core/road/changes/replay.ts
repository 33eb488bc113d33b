import { isData, same } from "../../foundry/data";
import { Refusal } from "../../foundry/refusal";
import { Blocked } from "./blocked";
import type { Limits } from "./changes";
import type { Draft } from "./draft";
import { embeddedType } from "./embedded";
import { inForce, type Entry, type Filed, type Step } from "./receipts";
import { moved, play } from "./steps";

/**
 * Applying, undoing and cancelling are all one job: change which rows are in force, then make the holder what those
 * rows come to. It is rewound to the first row that differs, and everything since is played again, edits by hand too.
 * If something cannot be played again it is in the way, unless it is an edit and `overruleEdits` is set.
 */
export function replay(draft: Draft, revise: () => void, overruleEdits = false): void {
  const { count } = draft.receipts;
  const before = inForce(draft.receipts);
  revise();
  const after = inForce(draft.receipts);
  const differs = before.findIndex(({ entry }, index) => entry !== after[index]?.entry);
  const start = differs < 0 ? before.length : differs;

  const edits = new Map<Entry, Step[]>();
  for (const { entry } of before.slice(start).toReversed()) edits.set(entry, rewind(draft, entry));

  const staying = new Set(after.map(({ entry }) => entry));
  const leaving = before.slice(start).filter(({ entry }) => !staying.has(entry));
  const latest = after.at(-1);
  if (
    latest &&
    leaving.some(({ entry }) => entry.order < latest.entry.order && entry.changes.some(({ founds }) => founds))
  )
    throw new Blocked({ card: latest.receipt });
  for (const filed of [...after.slice(start), ...leaving].sort((a, b) => a.entry.order - b.entry.order)) {
    const { entry } = filed;
    const since = edits.get(entry) ?? [];
    if (staying.has(entry))
      entry.steps = edits.has(entry) ? playAgain(draft, filed) : bringIn(draft, filed, entry.order <= count);
    for (const edit of since) {
      if (!redo(draft, entry, edit, staying.has(entry)) && !overruleEdits)
        throw new Blocked({ edited: nameIn(draft, edit) });
    }
    if (!staying.has(entry)) entry.edits = since.map(({ path, to }) => ({ path, from: draft.get(path), to }));
  }
}

/** A row that goes back `inPlace` brings back the edits that followed it. An item always returns as it was left. */
function bringIn(draft: Draft, filed: Filed, inPlace: boolean): Step[] {
  const { edits = [] } = filed.entry;
  const returning = edits.filter(({ path, from, to }) =>
    embeddedType(path) === "Item" ? to : inPlace && same(draft.get(path), from),
  );
  // A swap must find the value as it was before the edit.
  for (const change of filed.entry.changes) {
    if (change.kind === "set" && change.expects && returning.some(({ path }) => path === change.path))
      draft.put(change.path, change.expects.value);
  }
  const steps = play(draft, filed, inPlace);
  for (const { path, to } of returning) draft.put(path, to);
  filed.entry.edits = [];
  return steps;
}

/** Takes a row's steps back. A value that is not as the row left it was edited by hand, and those edits are returned. */
function rewind(draft: Draft, { steps }: Entry): Step[] {
  const edits: Step[] = [];
  for (const { path, from, to } of steps.toReversed()) {
    if (!draft.reaches(path)) continue;
    const found = draft.get(path);
    if (!same(found, to)) edits.unshift({ path, from: to, to: found });
    draft.put(path, from);
  }
  return edits;
}

function playAgain(draft: Draft, filed: Filed): Step[] {
  try {
    return play(draft, filed, true);
  } catch (error) {
    throw error instanceof Refusal ? new Blocked({ card: filed.receipt }) : error;
  }
}

/** Makes an edit again on a value that may now differ. Tells whether that makes sense. */
function redo(draft: Draft, entry: Entry, { path, from, to }: Step, stays?: boolean): boolean {
  const now = draft.get(path);
  // Goods that were used up or passed on by hand cannot be taken back.
  if (embeddedType(path) === "Item" && from && !now) return quantityOf(to) === quantityOf(from);
  // An effect that this one replaced would come back with turns that have since passed.
  if (embeddedType(path) && from && !now && entry.steps.some((step) => embeddedType(step.path) && !step.to)) {
    return isAsItBegan(from, to);
  }
  const change = entry.changes.find((each) => "path" in each && each.path === path);
  // A count that was typed back has done the work of this row's undo. While the row stays, the match is chance.
  const isDone = same(now, to) && !(stays && change?.kind === "adjust");
  if (same(now, from) || isDone || to === undefined) {
    draft.put(path, to);
    return true;
  }
  if (isData(now) && isData(from) && isData(to) && !embeddedType(path)) {
    const edited = Object.keys({ ...from, ...to }).filter((key) => !same(from[key], to[key]));
    return edited.every((key) => redo(draft, entry, { path: `${path}.${key}`, from: from[key], to: to[key] }));
  }
  // An edit to a wound or an effect goes with it.
  if (isData(to) || !draft.reaches(path)) return true;

  if (change?.kind === "set" || typeof now !== "number" || typeof from !== "number" || typeof to !== "number")
    return false;
  // An edit to a count is kept as a difference, within the row's limits or as far past them as it went itself.
  const limits: Limits = change?.kind === "adjust" ? change : {};
  const [wanted, within] = [now + to - from, moved(draft, path, to - from, limits)];
  // Where only the schema stops it, as with coins since spent, stopping short would make something of nothing.
  if (wanted !== within && (wanted < within ? limits.min : (limits.max ?? limits.upTo)) === undefined) return false;
  draft.put(path, Math.min(Math.max(wanted, Math.min(within, to)), Math.max(within, to)));
  return true;
}

/** Whether an effect's flags, where its count is kept, still hold all that they did. */
function isAsItBegan(from: unknown, to: unknown): boolean {
  const { flattenObject, getProperty } = foundry.utils;
  const flags = isData(from) && isData(from.flags) ? flattenObject({ flags: from.flags }) : {};
  return isData(to) && Object.entries(flags).every(([path, value]) => same(getProperty(to, path), value));
}

function quantityOf(item: unknown): unknown {
  return isData(item) ? (foundry.utils.getProperty(item, "system.quantity") ?? 1) : 0;
}

function nameIn(draft: Draft, { path, from }: Step): string {
  return embeddedType(path) && isData(from) ? String(from.name) : draft.ledger.name;
}
