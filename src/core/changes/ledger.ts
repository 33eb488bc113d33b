import { isData, same, type Data } from "../data";
import { documentAt, isActor, isItem, storedSystem, write, type Update } from "../documents/access";
import { removal } from "../host/generation";
import { recordOf } from "../rules/record";
import { SYSTEM_ID } from "../system";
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

type WithReceipts = { "dogs-and-toads"?: { receipts?: Receipts } };

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Actor: WithReceipts;
    Item: WithReceipts;
    Combat: WithReceipts;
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

/** A fight's order follows from its marks, and is saved with them. */
async function saveFight(fight: Combat.Implementation, before: Data, after: Data, update: Update): Promise<void> {
  const [old = {}, fresh = {}] = [before.marks, after.marks].filter(isData);
  const changed = Object.keys({ ...old, ...fresh }).filter((key) => old[key] !== fresh[key]);
  const marks = recordOf(changed, (key) => fresh[key]);
  await (await import("../fights/conduct")).conduct(fight, ({ remark }) => remark(fight, marks, update));
}

function documentLedger(document: Actor.Implementation | Item.Implementation | Combat.Implementation): Ledger {
  return {
    writable: document instanceof Combat ? game.user.isGM : document.isOwner,
    actor: isActor(document) ? document : undefined,
    get receipts(): Receipts {
      return document.flags[SYSTEM_ID]?.receipts ?? noReceipts();
    },
    read: () => storedSystem(document),
    save(before, after, receipts) {
      const update = { ...difference(before, after, "system"), [RECEIPTS]: receipts };
      return document instanceof Combat ? saveFight(document, before, after, update) : write(document, update);
    },
  };
}

/** Null once the holder has been deleted. */
export function ledgerAt(uuid: string): Ledger | null {
  const known = worldLedgers.get(uuid);
  if (known) return known;
  const found = documentAt(uuid);
  return isActor(found) || isItem(found) || found instanceof Combat ? documentLedger(found) : null;
}
