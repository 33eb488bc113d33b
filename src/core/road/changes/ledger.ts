import { documentAt, isActor, isItem, storedSystem, updateDocument, type Update } from "../../foundry/access";
import { isData, same, type Data } from "../../foundry/data";
import { removal } from "../../foundry/generation";
import { SYSTEM_ID } from "../../foundry/system";
import { noReceipts, type Receipts } from "./receipts";

/** A holder as the writer sees it: stored data and receipts, which are saved in one write. */
export interface Ledger {
  readonly writable: boolean;
  readonly receipts: Receipts;
  /** Only an actor has items and effects that a card may add or remove. */
  readonly actor?: Actor.Implementation;
  /** A copy of the stored data. */
  read(): Data;
  save(before: Data, after: Data, receipts: Receipts): Promise<unknown>;
}

export type WithReceipts = { "dogs-and-toads"?: { receipts?: Receipts } };

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Actor: WithReceipts;
    Item: WithReceipts;
  }
}

const RECEIPTS = `flags.${SYSTEM_ID}.receipts`;

/** Ledgers that are not documents, by the uuid that stands for them. */
export const worldLedgers = new Map<string, Ledger>();

/** The smallest update from one state to the next, so that it overwrites nobody's edit to another field. */
function difference(before: unknown, after: unknown, path: string): Update {
  if (same(before, after)) return {};
  if (after === undefined) return removal(path);
  if (!isData(before) || !isData(after)) return { [path]: after };
  const parts = Object.keys({ ...before, ...after }).map((key) =>
    difference(before[key], after[key], `${path}.${key}`),
  );
  return Object.fromEntries(parts.flatMap((part) => Object.entries(part)));
}

/** How features make ledgers of documents that are neither actors nor items. Each gives null for another kind. */
export const featureLedgers: ((document: unknown) => Ledger | null)[] = [];

interface Keeper {
  flags: WithReceipts;
  _source: { system: object };
}

/** The ledger of a document, which keeps its receipts in a flag. `save` is given the one update that stores it all. */
export function documentLedger(
  document: Keeper,
  writable: boolean,
  save: (update: Update, before: Data, after: Data) => Promise<unknown>,
): Ledger {
  return {
    writable,
    actor: isActor(document) ? document : undefined,
    get receipts(): Receipts {
      return document.flags[SYSTEM_ID]?.receipts ?? noReceipts();
    },
    read: () => storedSystem(document),
    save: (before, after, receipts) =>
      save({ ...difference(before, after, "system"), [RECEIPTS]: receipts }, before, after),
  };
}

/** Null once the holder has been deleted. */
export function ledgerAt(uuid: string): Ledger | null {
  const known = worldLedgers.get(uuid);
  if (known) return known;
  const found = documentAt(uuid);
  if (isActor(found) || isItem(found))
    return documentLedger(found, found.isOwner, (update) => updateDocument(found, update));
  return featureLedgers.map((ledgerOf) => ledgerOf(found)).find(Boolean) ?? null;
}
