import { idOf, packUuid } from "../../../src/core/foundry/ids";
import { merge } from "../tree";
import { asEntry, at, COLLECTIONS, type DocumentName, type Entry, type Reference } from "./entries";
import type { PackSource } from "./sources";

export const ADVENTURE_CONTENTS = ["Actor", "Item", "RollTable", "JournalEntry", "Macro", "Scene"] as const;

/** An entry at its address: the pack, then each slug on the way down. Its id is `idOf(...address)`. */
export interface Placed {
  address: string[];
  documentName: DocumentName;
  entry: Entry;
  /** The UUID of the entry that this one was copied from. */
  source?: string;
}

/** Everything that can be referred to or linked, by its dotted address. */
export class Catalogue {
  readonly #entries = new Map<string, Placed & { uuid: string }>();
  readonly #targets = new Map<string, { uuid: string; name: string }>();

  constructor(packs: PackSource[]) {
    for (const { name, documentName, entries } of packs) {
      for (const entry of entries) {
        this.#add({ address: [name, entry.slug], documentName, entry }, packUuid(name, documentName, entry.slug));
      }
    }
    const contents = this.all("Adventure").flatMap((adventure) =>
      at(adventure.address.join("."), () => ADVENTURE_CONTENTS.flatMap((name) => this.contentsOf(adventure, name))),
    );
    // An adventure's contents can only be opened once they are imported, so links name the world's copy.
    for (const placed of contents) this.#add(placed, `${placed.documentName}.${idOf(...placed.address)}`);
  }

  /** The documents of one kind inside an actor or an adventure. A repeated slug gets `-2`, `-3`... in its address. */
  contentsOf({ address, entry }: Placed, documentName: (typeof ADVENTURE_CONTENTS)[number]): Placed[] {
    const counts = new Map<string, number>();
    return (entry[COLLECTIONS[documentName]] ?? []).map((reference) => {
      const resolved = this.#resolve(reference, documentName);
      const { slug } = resolved.entry;
      const count = (counts.get(slug) ?? 0) + 1;
      counts.set(slug, count);
      return { ...resolved, documentName, address: [...address, count > 1 ? `${slug}-${count}` : slug] };
    });
  }

  all(documentName: DocumentName): Placed[] {
    return [...this.#entries.values()].filter((placed) => placed.documentName === documentName);
  }

  entry(address: string, documentName: DocumentName): Placed & { uuid: string } {
    const placed = this.#entries.get(address);
    if (placed?.documentName !== documentName) throw new Error(`there is no ${documentName} "${address}"`);
    return placed;
  }

  target(address: string): { uuid: string; name: string } {
    const target = this.#targets.get(address);
    if (!target) throw new Error(`the link to "${address}" leads nowhere`);
    return target;
  }

  expandLinks(text: string): string {
    return text.replace(/@Pack\[([^\]]*)\](?:\{([^}]*)\})?/g, (_link, address: string, label?: string) => {
      const { uuid, name } = this.target(address);
      return `@UUID[${uuid}]{${label ?? name}}`;
    });
  }

  #resolve(reference: Reference, documentName: DocumentName): Pick<Placed, "entry" | "source"> {
    const { from, ...overrides } = typeof reference === "string" ? { from: reference } : reference;
    if (from === undefined) return { entry: asEntry(overrides) };
    const original = this.entry(from, documentName);
    return { entry: asEntry(merge({ ...original.entry }, overrides)), source: original.uuid };
  }

  #add(placed: Placed, uuid: string): void {
    const { address, entry } = placed;
    this.#addTarget(address, uuid, entry.name);
    this.#entries.set(address.join("."), { ...placed, uuid });
    for (const { slug, name } of entry.pages ?? []) {
      this.#addTarget([...address, slug], `${uuid}.JournalEntryPage.${idOf(...address, slug)}`, name);
    }
  }

  #addTarget(address: string[], uuid: string, name: string): void {
    const key = address.join(".");
    if (this.#targets.has(key)) throw new Error(`${key}: the slug is used twice`);
    this.#targets.set(key, { uuid, name });
  }
}
