import { same } from "../../foundry/data";
import { ledgerAt } from "../changes/ledger";
import { trustedAs, type Amendment, type Card } from "./card";
import type { StoredOutcome, StoredRow } from "./outcome";
import { resolve } from "./resolve";
import { actionOf, asRolled } from "./rolled";
import { isOpen, rowsOf, storedRowsOf, type LiveRow } from "./rows";

/** An outcome that the writer stands behind, and the ids of the rows that it worked out itself. */
export interface Confirmed {
  outcome: StoredOutcome;
  fresh: Set<string>;
}

/** Such a row does not say what it changes. */
function isFormat1({ holders, changes }: StoredRow): boolean {
  return holders.length > 0 && !changes.length;
}

function workOut(card: Card, asker: User.Implementation, amendment?: Amendment): Promise<StoredOutcome> {
  return resolve(actionOf(card), asRolled(card, asker, amendment), card.system.answers);
}

/**
 * A card is believed about what its author owns. The first time that it would change anything else, the writer works
 * it out for itself. From then on the row is on file with its holders, out of the author's reach.
 */
export async function confirm(card: Card, asker: User.Implementation): Promise<Confirmed> {
  const stored = { ...card.system.outcome, rows: storedRowsOf(card) };
  const [rows, author] = [rowsOf(card, stored.rows), trustedAs(card)];
  const isForeign = (holder: string): boolean => !author || ledgerAt(holder)?.isOwnedBy(author) === false;
  const isDoubted = (row: LiveRow): boolean =>
    row.unfiled.some((holder) => isForeign(holder) && ledgerAt(holder)?.isOwnedBy(game.user)) ||
    (isOpen(row) && isFormat1(row));
  const doubted = new Set(rows.filter(isDoubted).map(({ id }) => id));
  if (!doubted.size) return { outcome: stored, fresh: doubted };

  const own = await workOut(card, asker);
  const wasConfirmed = (row: LiveRow): boolean =>
    isFormat1(row) || row.holders.some((holder) => isForeign(holder) && !row.unfiled.includes(holder));
  if (rows.some(wasConfirmed)) {
    const checked = stored.rows.flatMap((row) => (doubted.has(row.id) ? (rowIn(own, row.id) ?? []) : row));
    return { outcome: { ...stored, rows: checked }, fresh: doubted };
  }
  const begun = stored.rows.filter(({ id }, index) => rows[index]?.begun && !doubted.has(id) && !rowIn(own, id));
  return { outcome: { ...own, rows: [...own.rows, ...begun] }, fresh: new Set(own.rows.map(({ id }) => id)) };
}

/** Judges new targets, or the choice made on the row `chosen`. All that the card has said already stays. */
export async function amend(
  card: Card,
  asker: User.Implementation,
  amendment: Amendment,
  chosen?: string,
): Promise<Confirmed> {
  const { outcome, fresh } = await confirm(card, asker);
  const judged = await workOut(card, asker, amendment);
  const added = judged.rows.filter(({ id, timing }) => id === chosen || (timing !== "cost" && !rowIn(outcome, id)));
  const rows = new Map([...outcome.rows, ...added].map((row) => [row.id, row]));
  const newLines = judged.lines.filter((line) => !outcome.lines.some((known) => same(known, line)));
  // A card that had no target had no verdict on one either.
  const head = !chosen && !card.system.targets.length ? judged : { ...outcome, lines: [...outcome.lines, ...newLines] };
  const order = [...new Set([...judged.rows, ...outcome.rows].map(({ id }) => id))];
  return {
    outcome: { ...head, rows: order.flatMap((id) => rows.get(id) ?? []) },
    fresh: new Set([...fresh, ...added.map(({ id }) => id)]),
  };
}

function rowIn({ rows }: StoredOutcome, id: string): StoredRow | undefined {
  return rows.find((row) => row.id === id);
}

/** Whether the card says this already. */
export function isStated(card: Card, outcome: StoredOutcome): boolean {
  const words = (rows: StoredRow[]): object => ({ rows: rows.map((row) => ({ ...row, seen: [], born: [] })) });
  return same({ ...card.system.outcome, ...words(storedRowsOf(card)) }, { ...outcome, ...words(outcome.rows) });
}
