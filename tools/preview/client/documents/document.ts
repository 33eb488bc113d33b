import { asData, patch, type Data } from "../../shared/data";
import type { Kind } from "../../shared/kinds";
import type { Written } from "../../shared/protocol";
import type { ApplicationV2 } from "../apps/application";
import { createDialog } from "../apps/create-dialog";
import { DialogV2 } from "../apps/dialog";
import type { Collection } from "../core/collection";
import { h, icon } from "../core/dom";
import { i18n } from "../core/i18n";
import { callIfDefined, defineHidden } from "../core/reflection";
import { CONFIG, game, worldCollections } from "../core/state";
import { generation, refuse, strictInstances } from "../core/strict";
import { escapeHTML, getProperty } from "../core/utils";
import type { ModelContext } from "../data/model";
import { ForcedDeletion, toPatch } from "../data/operators";
import { BaseDocument } from "./base-document";
import type { CompendiumCollection } from "./compendium";
import { typeName } from "./fields";
import { createDocuments, deleteDocuments, updateDocuments, type Operation } from "./operations";
import type { User } from "./user";
import { fromUuid } from "./uuid";

function flagScope(scope: string): string {
  const isKnown = ["core", "world", game.system.id].includes(scope) || game.modules.has(scope);
  return isKnown ? scope : refuse(`Flag scope "${scope}" is not valid or not currently active.`);
}

/** What a document can do: be written, show its sheet, and hear of changes. */
export class Document extends BaseDocument {
  declare ["constructor"]: typeof Document;
  declare readonly apps: Record<string, ApplicationV2>;
  declare _sheet: ApplicationV2 | null;

  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }
  static get TYPES(): string[] {
    return game.documentTypes[this.documentName];
  }

  static createDocuments(data: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, operation);
  }

  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, operation);
  }

  static async create(data: Data | Data[], operation: Operation = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  static createDialog(
    data: Data = {},
    operation: Operation = {},
    options: { types?: string[] } = {},
  ): Promise<unknown> {
    return createDialog(this.implementation, data, operation, options.types);
  }

  static defaultName({ type }: Data = {}): string {
    const label = CONFIG[this.documentName].typeLabels[typeName(type)];
    return label ? i18n.localize(label) : this.documentName;
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<Document> {
    const found = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!found) throw new Error("Failed to resolve a document from the dropped data.");
    return found;
  }

  get collection(): Collection<Document> | undefined {
    return this.parent ? this.parent.getEmbeddedCollection(this.documentName) : worldCollections.get(this.documentName);
  }
  get compendium(): CompendiumCollection | undefined {
    return this.pack ? game.packs.get(this.pack) : undefined;
  }
  get inCompendium(): boolean {
    return this.pack !== null;
  }
  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet(): ApplicationV2 | null {
    const sheets = Object.values(CONFIG[this.documentName].sheetClasses[typeName(this._source.type)] ?? {});
    const Sheet = (sheets.findLast((each) => each.default) ?? sheets.at(-1))?.cls;
    return (this._sheet ??= Sheet ? new Sheet({ document: this }) : null);
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<Document | undefined> {
    const [updated] = await this.constructor.updateDocuments([{ ...changes, _id: this.id }], this._within(operation));
    return updated;
  }

  async delete(operation: Operation = {}): Promise<Document | undefined> {
    const [deleted] = await this.constructor.deleteDocuments([String(this.id)], this._within(operation));
    return deleted;
  }

  async deleteDialog(): Promise<unknown> {
    const content = `<p>${escapeHTML(this.name)} will be deleted for good.</p>`;
    return (await DialogV2.confirm({ window: { title: `Delete ${this.documentName}` }, content })) && this.delete();
  }

  createEmbeddedDocuments(kind: Kind, data: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return CONFIG[kind].documentClass.createDocuments(data, { ...operation, parent: this, pack: this.pack });
  }

  updateEmbeddedDocuments(kind: Kind, updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return CONFIG[kind].documentClass.updateDocuments(updates, { ...operation, parent: this, pack: this.pack });
  }

  deleteEmbeddedDocuments(kind: Kind, ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return CONFIG[kind].documentClass.deleteDocuments(ids, { ...operation, parent: this, pack: this.pack });
  }

  clone(changes: Data = {}, { save = false, keepId = false } = {}): unknown {
    const data = patch(this.toObject(), toPatch(changes));
    if (!keepId) data._id = null;
    const { documentClass } = CONFIG[this.documentName];
    return save ? documentClass.create(data, this._within({ keepId })) : new documentClass(data, this._within({}));
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(asData(this.flags[flagScope(scope)]), key);
  }

  setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ flags: { [flagScope(scope)]: { [key]: value } } });
  }

  unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    const path = `flags.${flagScope(scope)}.${key}`;
    return this.update(
      generation === 13 ? { [path.replace(/[^.]+$/, "-=$&")]: null } : { [path]: new ForcedDeletion() },
    );
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  toAnchor({ name = this.name } = {}): HTMLAnchorElement {
    const data = { "data-link": true, "data-uuid": this.uuid, "data-id": this.id, "data-type": this.documentName };
    return h("a", { class: "content-link", draggable: "true", ...data }, icon("fa-file-lines"), name);
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return await callIfDefined(this, "system._preCreate", data, options, user);
  }
  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return await callIfDefined(this, "system._preUpdate", changes, options, user);
  }
  async _preDelete(options: Data, user: User): Promise<unknown> {
    return await callIfDefined(this, "system._preDelete", options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    callIfDefined(this, "system._onCreate", data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    callIfDefined(this, "system._onUpdate", changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    callIfDefined(this, "system._onDelete", options, userId);
  }

  /** The host's own: a document somewhere inside this one has been written. */
  _onDescendantsChanged({ options }: Written): void {
    if (options.render !== false) this.render();
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    defineHidden(this, { apps: {}, _sheet: null });
  }

  private _within(operation: Operation): Operation {
    return { ...operation, parent: this.parent, pack: this.pack };
  }
}

// Code that takes any kind of document may look for members that only some kinds have.
strictInstances(Document, ["actor", "img", "system", "token", "type"]);
