import { SYSTEM_ID } from "../../foundry/system";
import type { Embedded } from "./changes";
import type { Receipts } from "./receipts";

/**
 * Items and effects are created before a receipt is written, and deleted after it. A writer who is cut off in between
 * leaves strays: documents that are not there as far as the receipts go. The next card on their actor deletes them.
 */

/** As much of a ledger as matters here. */
interface Holding {
  uuid: string;
  receipts: Receipts;
  actor?: Actor.Implementation;
}

const MADE_AFTER = `flags.${SYSTEM_ID}.madeAfter`;

export const EMBEDDED: readonly Embedded[] = ["Item", "ActiveEffect"];

/** The kind of document at a path such as `Item.<id>`. Undefined for a path below `system`. */
export function embeddedType(path: string): Embedded | undefined {
  return EMBEDDED.find((type) => path.startsWith(`${type}.`));
}

export function idIn(path: string): string {
  return path.slice(path.indexOf(".") + 1);
}

export function embeddedAt(
  { actor }: Holding,
  path: string,
): { toObject(): object; _source: object; _stats: { createdTime?: unknown } } | undefined {
  return embeddedType(path) === "Item" ? actor?.items.get(idIn(path)) : actor?.effects.get(idIn(path));
}

export function storedPaths({ actor }: Holding, type: Embedded): string[] {
  return (type === "Item" ? actor?.items : actor?.effects)?.contents.map(({ id }) => `${type}.${id ?? ""}`) ?? [];
}

/** It names the holder too, since a copy of a document takes its flags along. */
function lastWrite({ uuid, receipts }: Holding): string {
  return `${uuid} ${receipts.writes ?? 0}`;
}

/** Data for a document that is a stray until its holder's receipts are next written. */
export function awaitingReceipt(holding: Holding, data: object): object {
  const copy = structuredClone(data);
  foundry.utils.setProperty(copy, MADE_AFTER, lastWrite(holding));
  return copy;
}

/** What was created for a write that never landed. */
function unreceipted(holding: Holding, among: string[]): string[] {
  const mark = lastWrite(holding);
  return among.filter(
    (path) => foundry.utils.getProperty(embeddedAt(holding, path)?._source ?? {}, MADE_AFTER) === mark,
  );
}

/** What the last write meant to delete, and is still there. Something made again under its id is not. */
function undeleted(holding: Holding): string[] {
  return holding.receipts.deleting.documents.flatMap(({ path, createdTime }) => {
    const document = embeddedAt(holding, path);
    return document && (document._stats.createdTime ?? null) === createdTime ? path : [];
  });
}

export function straysOf(holding: Holding, among = EMBEDDED.flatMap((type) => storedPaths(holding, type))): string[] {
  return [...unreceipted(holding, among), ...undeleted(holding).filter((path) => among.includes(path))];
}

/** Whether this card's last write to the holder was cut off before its deletions. */
export function isUnfinished(holding: Holding, card: string): boolean {
  return holding.receipts.deleting.card === card && undeleted(holding).length > 0;
}
