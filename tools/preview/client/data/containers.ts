import { asData, asList, deepClone, isData, type Data } from "../../shared/data";
import { DataField } from "./field";
import type { DataModel } from "./model";

function firstProblem(
  entries: [string, unknown][],
  judge: (key: string, value: unknown) => string | undefined,
): string | undefined {
  for (const [key, value] of entries) {
    const problem = judge(key, value);
    if (problem) return `${key}: ${problem}`;
  }
  return undefined;
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override _empty(): Data {
    return {};
  }

  protected override _cast(value: unknown, _source?: Data): Data {
    return deepClone(asData(value));
  }
}

export class SchemaField extends ObjectField {
  readonly fields: Record<string, DataField>;
  readonly #entries: [string, DataField][];

  constructor(fields: Record<string, DataField>, options: Data = {}) {
    super(options);
    this.#entries = Object.entries(fields).map(([name, field]) => [name, this._adopt(field, name)]);
    this.fields = Object.fromEntries(this.#entries);
  }

  has(name: string): boolean {
    return name in this.fields;
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return [...this.#entries];
  }

  getField(path: string | string[]): DataField | undefined {
    const [name = "", ...rest] = typeof path === "string" ? path.split(".") : path;
    const field = this.fields[name];
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest) : undefined;
  }

  override initialize(value: unknown, model: DataModel | null): unknown {
    if (!isData(value)) return value;
    return Object.fromEntries(this.#entries.map(([name, field]) => [name, field.initialize(value[name], model)]));
  }

  /** Keys that the schema lacks are dropped. */
  protected override _cast(value: unknown): Data {
    const given = value instanceof Object && "_source" in value ? asData(value._source) : asData(value);
    const cleaned: Data = {};
    for (const [name, field] of this.#entries) {
      const each = field.clean(given[name], given);
      if (each !== undefined) cleaned[name] = each;
    }
    return cleaned;
  }

  protected override _problem(value: unknown): string | undefined {
    const source = asData(value);
    return firstProblem(this.#entries, (name) => this.fields[name]?.problem(source[name], source));
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this._adopt(element, "element");
  }

  override initialize(value: unknown, model: DataModel | null): unknown {
    if (!isData(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, this.element.initialize(each, model)]));
  }

  protected override _cast(value: unknown): Data {
    const { validateKey } = this.options;
    const kept = Object.entries(asData(value)).filter(
      ([key]) => typeof validateKey !== "function" || Reflect.apply(validateKey, this, [key]) !== false,
    );
    return Object.fromEntries(kept.map(([key, each]) => [key, this.element.clean(each)]));
  }

  protected override _problem(value: unknown): string | undefined {
    return firstProblem(Object.entries(asData(value)), (_, each) => this.element.problem(each));
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this._adopt(element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override initialize(value: unknown, model: DataModel | null): unknown {
    return Array.isArray(value) ? value.map((each) => this.element.initialize(each, model)) : value;
  }

  _applyChangeAdd(value: Iterable<unknown>, delta: unknown[]): unknown[] {
    return [...value, ...delta];
  }
  _applyChangeSubtract(value: Iterable<unknown>, delta: unknown[]): unknown[] {
    return [...value].filter((each) => !delta.includes(each));
  }

  protected override _empty(): unknown[] {
    return [];
  }

  /** A form sends a list as an object with numeric keys, and whatever it leaves out is lost. */
  protected override _cast(value: unknown): unknown[] {
    let list: unknown[] = [value];
    if (Array.isArray(value) || value instanceof Set) list = Array.from<unknown>(value);
    else if (isData(value)) list = Object.values(value);
    return list.map((each) => this.element.clean(each));
  }

  protected override _problem(value: unknown): string | undefined {
    return firstProblem(Object.entries(asList(value)), (_, each) => this.element.problem(each));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel | null): unknown {
    return Array.isArray(value) ? new Set(asList(super.initialize(value, model))) : value;
  }
}
