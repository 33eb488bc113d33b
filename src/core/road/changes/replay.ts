import { isData, same } from "../../foundry/data";
import { Refusal } from "../../foundry/refusal";
import { Blocked } from "./blocked";
import type { Limits } from "./changes";
import { embeddedType, type Draft } from "./draft";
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
  for (const filed of [...after.slice(start), ...leaving].sort((a, b) => a.entry.order - b.entry.order)) {
    const { entry } = filed;
    if (staying.has(entry))
      entry.steps = edits.has(entry) ? playAgain(draft, filed) : play(draft, filed, entry.order <= count);
    for (const edit of edits.get(entry) ?? []) {
      if (!redo(draft, entry, edit) && !overruleEdits) throw new Blocked({ edited: nameIn(draft, edit) });
    }
    if (!staying.has(entry)) keepAsLeft(entry, edits.get(entry) ?? []);
  }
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
function redo(draft: Draft, entry: Entry, { path, from, to }: Step): boolean {
  const now = draft.get(path);
  // Goods that were used up or passed on by hand cannot be taken back.
  if (embeddedType(path) === "Item" && from && !now) return quantityOf(to) === quantityOf(from);
  if (same(now, from) || same(now, to) || to === undefined) {
    draft.put(path, to);
    return true;
  }
  if (isData(now) && isData(from) && isData(to) && !embeddedType(path)) {
    const edited = Object.keys({ ...from, ...to }).filter((key) => !same(from[key], to[key]));
    return edited.every((key) => redo(draft, entry, { path: `${path}.${key}`, from: from[key], to: to[key] }));
  }
  // An edit to a wound or an effect goes with it.
  if (isData(to) || !draft.reaches(path)) return true;

  const change = entry.changes.find((each) => "path" in each && each.path === path);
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

function quantityOf(item: unknown): unknown {
  return isData(item) ? (foundry.utils.getProperty(item, "system.quantity") ?? 1) : 0;
}

function nameIn(draft: Draft, { path, from }: Step): string {
  return embeddedType(path) && isData(from) ? String(from.name) : draft.ledger.name;
}

/** Notes the items and effects of a row as they were when it went, in case it comes back. */
function keepAsLeft({ steps }: Entry, edits: Step[]): void {
  for (const step of steps) {
    if (embeddedType(step.path) && step.to) step.to = edits.find(({ path }) => path === step.path)?.to ?? step.to;
  }
}
