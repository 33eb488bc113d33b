import { asData, deepClone, type Data } from "../../shared/data";
import { CHANGE_TYPES } from "../core/constants";
import { callIfDefined } from "../core/reflection";
import { refuse } from "../core/strict";
import type { DataModel } from "./model";

/** A value that is looked up afresh whenever it is read. */
export class Lookup {
  constructor(readonly get: () => unknown) {}
}

/** A field casts (`clean`), judges (`problem`) and then revives (`initialize`) one stored value. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare choices?: unknown;
  name = "";
  parent: DataField | undefined;

  constructor(readonly options: Data = {}) {
    Object.assign(this, new.target._defaults, options);
  }

  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return Reflect.apply(this.initial, this, [source]);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  clean(given: unknown, source?: Data): unknown {
    const value = given === undefined ? this.getInitialValue(source) : given;
    return value === undefined || value === null ? value : this._cast(value, source);
  }

  /** Why a cleaned value is invalid, if it is. */
  problem(value: unknown, source?: Data): string | undefined {
    if (value === undefined) return this.required ? "may not be undefined" : undefined;
    if (value === null) return this.nullable ? undefined : "may not be null";
    const problem = this._problem(value, source);
    if (problem || value === "") return problem;
    if (
      this.choices &&
      !((typeof value === "string" || typeof value === "number") && Object.hasOwn(this.choiceLabels(), value))
    )
      return `${JSON.stringify(value)} is not a valid choice`;
    const { validate } = this.options;
    return typeof validate === "function" && Reflect.apply(validate, this, [value, {}]) === false
      ? "is not a valid value"
      : undefined;
  }

  choiceLabels(): Record<string, string> {
    const choices: unknown = typeof this.choices === "function" ? Reflect.apply(this.choices, this, []) : this.choices;
    if (Array.isArray(choices)) return Object.fromEntries(choices.map((choice) => [String(choice), String(choice)]));
    return Object.fromEntries(
      Object.entries(asData(choices)).map(([key, choice]) => [key, String(asData(choice).label ?? choice)]),
    );
  }

  initialize(value: unknown, _model: DataModel | null): unknown {
    return deepClone(value);
  }

  /** A prepared value after an effect's change, which has v13's `mode` or v14's `type`. */
  applyChange(
    value: unknown,
    model: DataModel | null,
    change: { type?: string; mode?: number; value: unknown },
  ): unknown {
    const type = change.type ?? CHANGE_TYPES[Number(change.mode)] ?? "";
    const method = `_applyChange${type.charAt(0).toUpperCase()}${type.slice(1)}`;
    const changed = callIfDefined(this, method, value, this._castChangeDelta(change.value), model, change);
    return changed === undefined ? value : this.initialize(this.clean(changed), model);
  }

  _castChangeDelta(delta: unknown): unknown {
    return this._cast(delta);
  }
  _applyChangeOverride(_value: unknown, delta: unknown): unknown {
    return delta;
  }

  protected _adopt<Field extends DataField>(field: Field, name: string): Field {
    if (field.parent) refuse(`The field "${name}" already belongs to another schema.`);
    return Object.assign(field, { parent: this, name });
  }

  protected _empty(): unknown {
    return undefined;
  }
  protected _cast(value: unknown, _source?: Data): unknown {
    return value;
  }
  protected _problem(_value: unknown, _source?: Data): string | undefined {
    return undefined;
  }
}
