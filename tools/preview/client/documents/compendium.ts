import { asData, patch, type Data, type Source } from "../../shared/data";
import { indexEntry, type Kind } from "../../shared/kinds";
import { PACK_SETTING, type PackSummary, type Written } from "../../shared/protocol";
import { OWNERSHIP_LEVELS, USER_ROLES } from "../../shared/users";
import { Collection } from "../core/collection";
import { ask } from "../core/connection";
import { CONFIG, game } from "../core/state";
import { strictInstances } from "../core/strict";
import { expandObject, getProperty, hasProperty } from "../core/utils";
import { watcher } from "../core/watcher";
import { Compendium } from "../sidebar/compendium";
import type { Document } from "./document";
import type { Folder } from "./folder";
import type { User } from "./user";

/** A pack. As a collection it holds only the documents that have been asked for. */
export class CompendiumCollection extends Collection<Document> {
  readonly collection: string;
  readonly documentName: Kind;
  readonly title: string;
  readonly metadata: PackSummary["entry"] & { id: string; packageName: string };
  readonly index = new Collection<Source>();
  readonly folders = new Collection<Folder>();
  #sources: Promise<Source[]> | undefined;
  #window: Compendium | undefined;

  constructor({ id, packageName, entry, index, folders }: PackSummary) {
    super();
    this.collection = id;
    this.documentName = entry.type;
    this.title = entry.label;
    this.metadata = { ...entry, id, packageName };
    for (const each of index) this.index.set(each._id, { ...each, uuid: this.getUuid(each._id) });
    for (const each of folders) this.folders.set(each._id, new CONFIG.Folder.documentClass(each, { pack: id }));
    watcher?.watch(this);
  }

  get documentClass(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }
  get locked(): boolean {
    return asData(asData(game.settings.get("core", PACK_SETTING))[this.collection]).locked !== false;
  }
  get visible(): boolean {
    return this.getUserLevel(game.user) >= OWNERSHIP_LEVELS.OBSERVER;
  }

  async configure(changes: { locked?: boolean }): Promise<void> {
    const stored = asData(game.settings.get("core", PACK_SETTING));
    await game.settings.set("core", PACK_SETTING, patch(stored, { [this.collection]: changes }));
    this.render();
    for (const document of this) document.render();
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user: User): number {
    const ownership = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" });
    const granted = ownership.filter(([role]) => user.role >= Number(getProperty(USER_ROLES, role)));
    return Math.max(
      user.isGM ? OWNERSHIP_LEVELS.OWNER : 0,
      ...granted.map(([, level]) => Number(getProperty(OWNERSHIP_LEVELS, level))),
    );
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    const paths = [...CONFIG[this.documentName].compendiumIndexFields, ...fields];
    for (const source of await this.#load()) {
      const values = paths
        .filter((path) => hasProperty(source, path))
        .map((path) => [path, getProperty(source, path)] as const);
      patch(this.index.get(source._id) ?? {}, expandObject(Object.fromEntries(values)));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    const source = (await this.#load()).find(({ _id }) => _id === id);
    return source ? this.#build(source) : null;
  }

  /** A query's keys are paths; one that ends in `__in` takes a list of values. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        [wanted].flat().includes(getProperty(source, key.replace(/__in$/, ""))),
      );
    return (await this.#load()).filter(matches).map((source) => this.#build(source));
  }

  render(force: unknown = false): void {
    void (this.#window ??= new Compendium(this)).render({ force: Boolean(force) });
  }

  /** Keeps the index true after a write, and forgets the sources that were fetched before it. */
  _onWritten({ action, parentUuid, data }: Written): void {
    this.#sources = undefined;
    for (const each of parentUuid ? [] : data) {
      if (action === "delete") this.index.delete(each._id);
      else this.index.set(each._id, { ...this.index.get(each._id), ...indexEntry(each), uuid: this.getUuid(each._id) });
    }
    void this.#window?.render();
  }

  #load(): Promise<Source[]> {
    return (this.#sources ??= ask("pack", this.collection));
  }

  #build(source: Source): Document {
    const document = this.get(source._id) ?? new this.documentClass(source, { pack: this.collection });
    this.set(source._id, document);
    return document;
  }
}

strictInstances(CompendiumCollection);
