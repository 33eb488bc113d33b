import { embed } from "../../foundry/access";
import { isData, same, type Data } from "../../foundry/data";
import { refuse } from "../../foundry/refusal";
import type { Embedded } from "./changes";
import { BY_CARD, byType, deleteEmbedded, embeddedAt, embeddedType, storedPaths } from "./embedded";
import type { Ledger } from "./ledger";
import type { Receipts } from "./receipts";
import { undeleted, withMaker } from "./strays";

/** One holder's pending changes. Nothing is written until every row has fitted. */
export class Draft {
  readonly receipts: Receipts;
  readonly #before: Data;
  readonly #data: Data;
  readonly #embedded = new Map<string, unknown>();

  constructor(readonly ledger: Ledger) {
    this.#before = ledger.read();
    this.#data = ledger.read();
    this.receipts = structuredClone(ledger.receipts);
    for (const path of undeleted(ledger)) this.#embedded.set(path, undefined);
  }

  get changed(): boolean {
    return !same(this.ledger.receipts, this.receipts) || this.pending(false).length > 0;
  }

  /** The items and effects that have been put, even back as they were. What an earlier write left undeleted is not. */
  get touched(): string[] {
    const left = undeleted(this.ledger);
    return [...this.#embedded.keys()].filter((path) => !left.includes(path));
  }

  /** False for a path into something that is not there, such as a wound that has been cleared. */
  reaches(path: string): boolean {
    return embeddedType(path) ? Boolean(this.ledger.actor) : this.#locate(path) !== null;
  }

  get(path: string): unknown {
    if (this.#embedded.has(path)) return this.#embedded.get(path);
    if (embeddedType(path)) return embeddedAt(this.ledger, path)?.toObject();
    const place = this.#locate(path);
    return place ? structuredClone(place.parent[place.key]) : undefined;
  }

  /** With no value, it removes what is there. */
  put(path: string, value: unknown): void {
    const place = this.#locate(path);
    if (embeddedType(path)) this.#embedded.set(path, value);
    else if (place && value === undefined) Reflect.deleteProperty(place.parent, place.key);
    else if (place) place.parent[place.key] = structuredClone(value);
  }

  /** The paths of the actor's items or effects, as the draft has them. */
  pathsOf(type: Embedded): string[] {
    const paths = new Set([...storedPaths(this.ledger, type), ...this.#embedded.keys()]);
    return [...paths].filter((path) => embeddedType(path) === type && this.get(path));
  }

  /**
   * Creations go before the receipt and deletions after it. Cut off anywhere, nothing is lost:
   * a retry knows what it has created by its id, and the receipt holds whatever is deleted.
   */
  async save(card: string): Promise<void> {
    const { ledger } = this;
    const [created, deleted] = [this.pending(true), this.pending(false)];

    for (const [type, paths] of byType(created)) {
      const data = paths.flatMap((path) => {
        const each = this.get(path);
        return isData(each) ? withMaker(ledger, this.receipts, path, each) : [];
      });
      if (ledger.actor) await embed(ledger.actor, type, data, { [BY_CARD]: true, keepId: true });
    }
    if (this.pending(true).length) refuse("DT.Refusal.Failed");

    if (!same(ledger.receipts, this.receipts)) {
      const documents = deleted.map((path) => ({
        path,
        createdTime: embeddedAt(ledger, path)?._stats.createdTime ?? null,
      }));
      this.receipts.deleting = { card, documents };
      await ledger.save(this.#before, this.#data, this.receipts);
      if (!same(ledger.receipts, this.receipts)) refuse("DT.Refusal.Failed");
    }

    await deleteEmbedded(ledger, deleted);
  }

  /** Saves an edit by hand, which leaves no receipt. */
  saveData(): Promise<unknown> {
    return this.ledger.save(this.#before, this.#data, this.receipts);
  }

  /** The items and effects that have yet to be created, or else deleted. */
  pending(toCreate: boolean): string[] {
    return [...this.#embedded]
      .filter(([path, data]) => Boolean(data) === toCreate && Boolean(embeddedAt(this.ledger, path)) !== toCreate)
      .map(([path]) => path);
  }

  /** A receipt's owner can edit it, so only own keys are followed. */
  #locate(path: string): { parent: Data; key: string } | null {
    const keys = path.split(".");
    const key = keys.pop() ?? "";
    const parent = keys.reduce<unknown>((at, each) => isData(at) && Object.hasOwn(at, each) && at[each], this.#data);
    return isData(parent) && !(key in Object.prototype) ? { parent, key } : null;
  }
}
