import { asData, asSources, deepClone, difference, isData, patch, randomID, type Data } from "../../shared/data";
import { COLLECTIONS, embeddedKinds, patchDocument, type Kind } from "../../shared/kinds";
import { OWNERSHIP_LEVELS, ownershipLevel } from "../../shared/users";
import { Collection } from "../core/collection";
import { callIfDefined, defineHidden } from "../core/reflection";
import { CONFIG, game } from "../core/state";
import { attempt, generation, refuse } from "../core/strict";
import { getProperty } from "../core/utils";
import { watcher } from "../core/watcher";
import { ObjectField } from "../data/containers";
import { DataModel, type ModelContext } from "../data/model";
import { fromPatch, toPatch } from "../data/operators";
import type { Document } from "./document";
import { EmbeddedCollectionField, id, modelFor, type Schema } from "./fields";
import type { User } from "./user";

function childKinds(kind: Kind): Kind[] {
  return embeddedKinds(kind).filter((child) => child !== "Level" || generation === 14);
}

/** While a parent builds its children it is the parent that prepares them, afterwards. */
let building = 0;

/** A document's data: its schema, embedded collections, preparation and ownership. */
export class BaseDocument extends DataModel {
  declare static documentName: Kind;
  declare ["constructor"]: typeof BaseDocument;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, Collection<Document>>;
  declare name: string;
  declare flags: Data;
  declare _stats: Data;

  static override defineSchema(): Schema {
    const children = childKinds(this.documentName).map(
      (kind) => [COLLECTIONS[kind], new EmbeddedCollectionField()] as const,
    );
    const _stats = new ObjectField({ initial: { compendiumSource: null, duplicateSource: null } });
    return { _id: id(), flags: new ObjectField(), _stats, ...Object.fromEntries(children) };
  }

  static override migrateData(source: Data, type = source.type): Data {
    if (isData(source.system)) modelFor(this.documentName, type)?.migrateData(source.system);
    return source;
  }

  get id(): string | null {
    return typeof this._source._id === "string" ? this._source._id : null;
  }
  get documentName(): Kind {
    return this.constructor.documentName;
  }
  get isEmbedded(): boolean {
    return this.parent !== null;
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get permission(): number {
    return game.user.isGM ? OWNERSHIP_LEVELS.OWNER : this.getUserLevel(game.user);
  }
  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get uuid(): string {
    const above = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${above ? `${above}.` : ""}${this.documentName}.${String(this.id)}`;
  }

  getUserLevel(user: User): number {
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? OWNERSHIP_LEVELS.NONE;
    if (this.parent && this.documentName !== "Actor") return this.parent.getUserLevel(user);
    return ownershipLevel(this._source.ownership, String(user.id));
  }

  testUserPermission(user: User, level: keyof typeof OWNERSHIP_LEVELS | number, { exact = false } = {}): boolean {
    const wanted = typeof level === "number" ? level : OWNERSHIP_LEVELS[level];
    const actual = user.isGM ? OWNERSHIP_LEVELS.OWNER : this.getUserLevel(user);
    return exact ? actual === wanted : actual >= wanted;
  }

  canUserModify(user: User, _action: string): boolean {
    return this.testUserPermission(user, "OWNER");
  }

  getEmbeddedCollection(name: string): Collection<Document> {
    const field = getProperty(COLLECTIONS, name);
    return (
      this.collections[typeof field === "string" ? field : name] ??
      refuse(`${name} is not embedded in ${this.documentName}.`)
    );
  }

  getEmbeddedDocument(name: string, childId: string): Document | undefined {
    return this.getEmbeddedCollection(name).get(childId);
  }

  override updateSource(changes: Data = {}, { dryRun = false } = {}): Data {
    const changed = this._changesFrom(toPatch(changes));
    if (!dryRun) this._commit(changed);
    return fromPatch(changed);
  }

  prepareData(): void {
    callIfDefined(this, "system.prepareBaseData");
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    callIfDefined(this, "system.prepareDerivedData");
    this.prepareDerivedData();
  }

  prepareBaseData(): void {
    /* For subclasses. */
  }
  prepareDerivedData(): void {
    /* For subclasses. */
  }

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }

  _safePrepareData(): void {
    attempt(() => this.prepareData());
    watcher?.watch(this);
  }

  override _initialize(): void {
    building++;
    try {
      super._initialize();
    } finally {
      building--;
    }
    watcher?.watch(this);
    if (building === 0 && game._documentsReady) this._safePrepareData();
  }

  override _sourceAfter(changes: Data): Data {
    const entries = Object.entries(this._source).map(
      ([key, value]) => [key, key in this.collections ? value : deepClone(value)] as const,
    );
    const own = Object.entries(changes).filter(([key]) => !(key in this.collections));
    return this.constructor.cleanData(patch(Object.fromEntries(entries), Object.fromEntries(own)));
  }

  /** The part of a patch that would change something, cleaned. Throws if the result would be invalid. */
  _changesFrom(changes: Data): Data {
    const next = this._sourceAfter(this.constructor.migrateData(changes, this._source.type));
    this._assertValid(next);
    const changed = difference(this._source, next);
    for (const kind of childKinds(this.documentName)) {
      const field = COLLECTIONS[kind];
      const children = asSources(changes[field]).flatMap((change) => {
        const inner = this.getEmbeddedDocument(kind, change._id)?._changesFrom(change);
        if (inner) return Object.keys(inner).length > 0 ? [{ ...inner, _id: change._id }] : [];
        return [this._buildChild(kind, change).toObject()];
      });
      if (children.length > 0) changed[field] = children;
    }
    return changed;
  }

  _commit(changes: Data): void {
    patchDocument(this.documentName, this._source, changes);
    this._initialize();
  }

  /** Brings an embedded collection into line with the source, keeping the documents that it already has. */
  _syncCollection(field: string): Collection<Document> {
    const collection = this.getEmbeddedCollection(field);
    const kind =
      childKinds(this.documentName).find((each) => COLLECTIONS[each] === field) ?? refuse(`${field} is not embedded.`);
    const known = new Map(collection.entries());
    collection.clear();
    this._source[field] = asSources(this._source[field]).map((source) => {
      let child = known.get(source._id);
      if (child) {
        if (child._source !== source)
          child._source = child.constructor.cleanData(child.constructor.migrateData(source));
        child._initialize();
      } else child = this._buildChild(kind, source);
      collection.set(String(child.id), child);
      return child._source;
    });
    return collection;
  }

  protected override _configure({ pack }: ModelContext): void {
    const collections = childKinds(this.documentName).map((kind) => [COLLECTIONS[kind], new Collection()] as const);
    defineHidden(this, { pack: pack ?? this.parent?.pack ?? null, collections: Object.fromEntries(collections) });
  }

  private _buildChild(kind: Kind, given: Data): Document {
    const source = given instanceof DataModel ? given.toObject() : asData(given);
    return new CONFIG[kind].documentClass({ ...source, _id: source._id ?? randomID() }, { parent: this });
  }
}
