import { documentAt, isActor, isItem, storedSystem, updateDocument, type Update } from "../../foundry/access";
import { isData, same, type Data } from "../../foundry/data";
import { removal } from "../../foundry/generation";
import { limitsOf } from "../../foundry/limits";
import { employerOf } from "../../foundry/party";
import { refuse } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import type { Limits } from "./changes";
import { upgradedReceipts } from "./format-1";
import { inForce, noReceipts, type Filed, type Receipts } from "./receipts";

/** A holder as the writer sees it: stored data and receipts, which are saved in one write. */
export interface Ledger {
  readonly uuid: string;
  readonly name: string;
  readonly receipts: Receipts;
  /** Its receipts are stored in an earlier format, until it is next saved. */
  readonly outdated: boolean;
  /** Only an actor has items and effects that a card may add or remove. */
  readonly actor?: Actor.Implementation;
  /** When it, or the actor that carries it, was created. Only ever compared for being equal. */
  readonly born?: unknown;
  /** For an item that a card took away. It cannot be written until that card is undone. */
  readonly removedBy?: Filed;
  isOwnedBy(user: User.Implementation): boolean;
  /** What the schema allows a number. */
  limitsOf?(path: string): Limits;
  /** A copy of the stored data. */
  read(): Data;
  save(before: Data, after: Data, receipts: Receipts): Promise<unknown>;
}

/** Ledgers that are not documents, by the uuid that stands for them. */
export const worldLedgers = new Map<string, Ledger>();

/** How features make ledgers of documents that are neither actors nor items. Each gives null for another kind. */
export const featureLedgers: ((document: unknown) => Ledger | null)[] = [];

const FORMAT_1_RECEIPTS = `flags.${SYSTEM_ID}.receipts`;

/** The uuid is in the path, so that a duplicate or an unlinked token never takes its original's receipts for its own. */
export function receiptsPath(uuid: string): string {
  return `flags.${SYSTEM_ID}.ledger.${uuid.replaceAll(".", "_")}`;
}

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

function storedReceipts(source: object, uuid: string): Receipts | undefined {
  return foundry.utils.getProperty(source, receiptsPath(uuid)) as Receipts | undefined;
}

interface Keeper {
  uuid: string;
  _source: { system: object };
}

/** The ledger of a document, which keeps its receipts in a flag. `save` is given the one update that stores it all. */
export function documentLedger(
  document: Keeper,
  own: Pick<Ledger, "name" | "actor" | "born" | "isOwnedBy" | "limitsOf">,
  save: (update: Update, before: Data, after: Data) => Promise<unknown>,
): Ledger {
  const { uuid } = document;
  const old = (): unknown => foundry.utils.getProperty(document._source, FORMAT_1_RECEIPTS);
  return {
    ...own,
    uuid,
    get receipts(): Receipts {
      return storedReceipts(document._source, uuid) ?? upgradedReceipts(old(), this);
    },
    get outdated(): boolean {
      return old() !== undefined;
    },
    read: () => storedSystem(document),
    save(before, after, receipts) {
      const update = {
        ...difference(before, after, "system"),
        ...difference(storedReceipts(document._source, uuid), receipts, receiptsPath(uuid)),
        ...(this.outdated && removal(FORMAT_1_RECEIPTS)),
      };
      return save(update, before, after);
    },
  };
}

/**
 * With no GM online each player writes for themselves, so two owners could spend the same thing.
 * While several are online, only the one whose character it is, or whom it follows, may write it.
 */
function isContested(actor: Actor.Implementation, user: User.Implementation): boolean {
  if (!user.active || game.users.activeGM) return false;
  const owners = game.users.filter((each) => each.active && actor.testUserPermission(each, "OWNER"));
  const players = owners.filter(({ character }) => character === (employerOf(actor) ?? actor));
  return (players.length ? players : owners).some((each) => each !== user);
}

export function ledgerOf(document: unknown): Ledger | null {
  if (!isActor(document) && !isItem(document))
    return featureLedgers.map((each) => each(document)).find(Boolean) ?? null;
  const actor = isActor(document) ? document : document.parent;
  const own: Parameters<typeof documentLedger>[1] = {
    name: document.name,
    actor: isActor(document) ? document : undefined,
    born: actor?._stats.createdTime,
    isOwnedBy: (user) => document.testUserPermission(user, "OWNER") && !(actor && isContested(actor, user)),
    limitsOf: (path) => limitsOf(document, path),
  };
  return documentLedger(document, own, (update) => updateDocument(document, update));
}

/** An item that was given away lives on, with its receipts, in the receipt of the gift. */
function removedLedger(uuid: string): Ledger | null {
  const [, owner = "", path] = /^(.+)\.(Item\.\w+)$/.exec(uuid) ?? [];
  const parent = ledgerOf(documentAt(owner));
  if (!parent) return null;
  for (const { receipt, entry } of inForce(parent.receipts)) {
    const item = entry.steps.find((step) => step.path === path && !step.to)?.from;
    if (!isData(item)) continue;
    const receipts = storedReceipts(item, uuid) ?? noReceipts();
    const gone = (): never => refuse("DT.Refusal.Gone");
    return { ...parent, uuid, receipts, actor: undefined, removedBy: { receipt, entry }, read: () => ({}), save: gone };
  }
  return null;
}

/** Null once the holder has been deleted. */
export function ledgerAt(uuid: string): Ledger | null {
  const ledger = worldLedgers.get(uuid) ?? ledgerOf(documentAt(uuid)) ?? removedLedger(uuid);
  // A token that has since been linked leads to another actor.
  return ledger?.uuid === uuid ? ledger : null;
}

/** The ledgers of some documents, and of the items of those that are actors. */
export function ledgersOf(documents: unknown[]): Ledger[] {
  const items = documents.filter(isActor).flatMap((actor) => actor.items.contents);
  return [...documents, ...items].flatMap((document) => ledgerOf(document) ?? []);
}

/** Every holder in the world. Unlinked tokens come after the actors that they are made from. */
export function allLedgers(): Ledger[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  return [
    ...worldLedgers.values(),
    ...ledgersOf([...game.actors, ...game.items, ...game.combats]),
    ...ledgersOf(tokens.map(({ actor }) => actor)),
  ];
}

/** The few holders that a card has ever been filed with. */
export function ledgersInUse(): Ledger[] {
  return allLedgers().filter(({ receipts }) => receipts.count);
}
