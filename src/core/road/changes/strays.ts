import { isData } from "../../foundry/data";
import { SYSTEM_ID } from "../../foundry/system";
import { EMBEDDED, embeddedAt, storedPaths } from "./embedded";
import { allFiled, cancelledIn, keyOf, type Entry, type Receipts } from "./receipts";

/**
 * Items and effects are created before a receipt is written, and deleted after it, so a writer who is cut off in
 * between loses nothing. What was created is then a stray. Its receipt may only be slow, so no other card deletes it.
 */

const MADE_BY = `flags.${SYSTEM_ID}.madeBy`;

/** As much of a ledger as matters here. */
interface Holding {
  uuid: string;
  receipts: Receipts;
  actor?: Actor.Implementation;
}

function entryIn({ cards }: Receipts, card: string, row: unknown): Entry | undefined {
  return cards[card]?.entries.find(({ id }) => id === row);
}

/** Data for a new document, marked with the row that makes it by being applied or undone in the `coming` receipts. */
export function withMaker({ uuid, receipts }: Holding, coming: Receipts, path: string, data: object): object {
  const copy = structuredClone(data);
  for (const { receipt, entry } of allFiled(coming)) {
    const applied = entry.state === "applied";
    const wasApplied = entryIn(receipts, receipt.id, entry.id)?.state === "applied";
    if (applied === wasApplied || !entry.steps.some((step) => step.path === path && applied === Boolean(step.to)))
      continue;
    // The mark names its own document, since a copy takes the flags along.
    const mark = {
      on: `${uuid}.${path}`,
      card: receipt.id,
      number: receipt.number,
      row: entry.id,
      applied,
      holders: entry.holders,
    };
    foundry.utils.setProperty(copy, MADE_BY, mark);
  }
  return copy;
}

/** The row whose receipt a stray awaits. Once that card is deleted or forgotten, the document is like any other. */
export function awaitedBy(holding: Holding, path: string): { card: string; row: unknown; holders: unknown } | null {
  const mark = foundry.utils.getProperty(embeddedAt(holding, path)?._source ?? {}, MADE_BY);
  if (!isData(mark) || mark.on !== `${holding.uuid}.${path}`) return null;
  const [{ receipts }, card] = [holding, String(mark.card)];
  const entry = entryIn(receipts, card, mark.row);
  const isKept = game.messages.has(card) && (card in receipts.cards || Number(mark.number) > receipts.dropped);
  // What a cancelled row had removed is back by right.
  const hasRemovedIt = ({ id, steps }: Entry): boolean =>
    steps.some((step) => step.path === path && !step.to) && !cancelledIn(receipts).has(keyOf(card, id));
  const isAwaited = entry?.state === "applied" ? hasRemovedIt(entry) : mark.applied;
  return isKept && isAwaited ? { card, row: mark.row, holders: mark.holders } : null;
}

export function straysOf(holding: Holding, card: string, row: string): string[] {
  return EMBEDDED.flatMap((type) => storedPaths(holding, type)).filter((path) => {
    const awaited = awaitedBy(holding, path);
    return awaited?.card === card && awaited.row === row;
  });
}

/** What the holder's last write meant to delete, and is still there. Something made again under its id is not. */
export function undeleted(holding: Holding): string[] {
  return holding.receipts.deleting.documents.flatMap(({ path, createdTime }) => {
    const document = embeddedAt(holding, path);
    return document && (document._stats.createdTime ?? null) === createdTime ? path : [];
  });
}

/** Whether this card's last write to the holder was cut off before its deletions. */
export function owesDeletions(holding: Holding, card: string): boolean {
  return holding.receipts.deleting.card === card && undeleted(holding).length > 0;
}
