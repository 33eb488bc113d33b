import { asData, deepClone, difference, patch, type Data } from "../../shared/data";
import { defineHidden } from "../core/reflection";
import { expandObject, getProperty } from "../core/utils";
import { watcher } from "../core/watcher";
import { inspectClassFields, isTrial } from "../inspections/class-fields";
import { SchemaField } from "./containers";
import { Lookup, type DataField } from "./field";
import { fromPatch, toPatch } from "./operators";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** The host's own: the source is clean already, and is shared with the parent's. */
  shared?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** Everything is set up inside the constructor, so a subclass's class fields overwrite it, as they do in Foundry. */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  declare ["constructor"]: typeof DataModel;
  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data = {}, context: ModelContext = {}) {
    if (isTrial()) return;
    const given = data instanceof DataModel ? data.toObject() : data;
    const source = context.shared ? given : new.target.cleanData(new.target.migrateData(expandObject(given)));
    defineHidden(this, { _source: source, parent: context.parent ?? null });
    watcher?.watch(this);
    if (!context.shared) this._assertValid(source);
    this._configure(context);
    this._initialize();
    inspectClassFields(this);
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }
  static cleanData(source: Data = {}): Data {
    return asData(this.schema.clean(source));
  }

  static validateJoint(_source: Data): void {
    /* For subclasses. */
  }

  get schema(): SchemaField {
    return this.constructor.schema;
  }

  reset(): void {
    this._initialize();
  }

  /** The stored values, or with `false`, the prepared ones. */
  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const entries = this.schema.keys().map((name) => {
      const value = getProperty(this, name);
      return [name, value instanceof DataModel ? value.toObject(false) : value];
    });
    const plain = (_: string, value: unknown): unknown => (value instanceof Set ? [...value] : value);
    return asData(JSON.parse(JSON.stringify(Object.fromEntries(entries), plain)));
  }

  toJSON(): Data {
    return this.toObject();
  }

  updateSource(changes: Data = {}, { dryRun = false } = {}): Data {
    const next = this._sourceAfter(this.constructor.migrateData(toPatch(changes)));
    this._assertValid(next);
    const changed = difference(this._source, next);
    if (!dryRun) {
      patch(this._source, changed);
      this._initialize();
    }
    return fromPatch(changed);
  }

  validate({ changes = {} }: { changes?: Data } = {}): boolean {
    this.updateSource(changes, { dryRun: true });
    return true;
  }

  /** What the source would be after a patch, cleaned but not judged. */
  _sourceAfter(changes: Data): Data {
    return this.constructor.cleanData(patch(deepClone(this._source), changes));
  }

  _assertValid(source: Data): void {
    const problem = this.schema.problem(source);
    if (problem) throw new Error(`${this.constructor.name} validation errors: ${problem}`);
    this.constructor.validateJoint(source);
  }

  _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      const access =
        value instanceof Lookup
          ? { get: value.get, configurable: true, enumerable: true }
          : { value, writable: true, configurable: true, enumerable: true };
      Object.defineProperty(this, name, access);
    }
  }

  protected _configure(_context: ModelContext): void {
    /* For subclasses. */
  }
}

export class TypeDataModel extends DataModel {
  /** Its fields' paths, which name their inputs, begin with `system`. */
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {
    /* For systems. */
  }
  prepareDerivedData(): void {
    /* For systems. */
  }
  _preCreate(): Promise<unknown> {
    return Promise.resolve();
  }
  _preUpdate(): Promise<unknown> {
    return Promise.resolve();
  }
  _preDelete(): Promise<unknown> {
    return Promise.resolve();
  }
  _onCreate(): void {
    /* For systems. */
  }
  _onUpdate(): void {
    /* For systems. */
  }
  _onDelete(): void {
    /* For systems. */
  }
}
