import { embed } from "../../foundry/access";
import { same, type Data } from "../../foundry/data";
import { refuse } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import type { Embedded } from "./changes";
import { ledgerAt, type Ledger } from "./ledger";
import type { Receipts } from "./receipts";

const EMBEDDED: readonly Embedded[] = ["Item", "ActiveEffect"];

/** Marks a creation or deletion that a card made, so that its hooks can tell an undo from an ending. */
const BY_CARD = `${SYSTEM_ID}-card`;

export function isByCard(options: object): boolean {
  return BY_CARD in options;
}

/** One holder's pending changes. Nothing is written until every row has fitted. */
export class Draft {
  readonly data: Data;
  readonly receipts: Receipts;
  readonly ledger: Ledger;
  readonly #before: Data;
  readonly #embedded: { type: Embedded; id: string; data: object | null }[] = [];

  constructor(uuid: string) {
    this.ledger = ledgerAt(uuid) ?? refuse("DT.Refusal.Gone");
    this.#before = this.ledger.read();
    this.data = this.ledger.read();
    this.receipts = structuredClone(this.ledger.receipts);
  }

  get changed(): boolean {
    return !same(this.ledger.receipts, this.receipts);
  }

  /** The stored data of one of the actor's items or effects. */
  embedded(type: Embedded, id: string): { _id: string } | null {
    const { actor } = this.ledger;
    const document = type === "Item" ? actor?.items.get(id) : actor?.effects.get(id);
    return document ? { ...document.toObject(), _id: id } : null;
  }

  /** Has an item or effect exist, or with `null` not exist. Being so already is fine: a retry only finishes the job. */
  embed(type: Embedded, id: string, data: object | null): void {
    if (Boolean(data) !== Boolean(this.embedded(type, id))) this.#embedded.push({ type, id, data });
  }

  /** The receipt goes last, so that an interrupted row still counts as waiting. */
  async save(): Promise<void> {
    for (const type of EMBEDDED) await this.#saveEmbedded(type);
    await this.ledger.save(this.#before, this.data, this.receipts);
    if (this.changed) refuse("DT.Refusal.Failed");
  }

  async #saveEmbedded(type: Embedded): Promise<void> {
    const pending = this.#embedded.filter((entry) => entry.type === type);
    const deleted = pending.filter(({ data }) => !data).map(({ id }) => id);
    const created = pending.flatMap(({ data }) => data ?? []);
    const { actor } = this.ledger;
    const options: object = { [BY_CARD]: true };
    if (deleted.length) await actor?.deleteEmbeddedDocuments(type, deleted, { ...options });
    if (created.length && actor) await embed(actor, type, created, { ...options, keepId: true });
  }
}
