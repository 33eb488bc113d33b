import { isId, type Data } from "../../shared/data";
import { isKind } from "../../shared/kinds";
import { DataField } from "./field";

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  _applyChangeAdd(value: boolean, delta: boolean): boolean {
    return value || delta;
  }

  protected override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare integer: boolean;
  declare positive: boolean;

  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }

  /** Only the result is rounded and kept within limits. */
  override _castChangeDelta(delta: unknown): number {
    return Number(delta) || 0;
  }
  _applyChangeAdd(value: number | null, delta: number): number {
    return (value ?? 0) + delta;
  }
  _applyChangeSubtract(value: number | null, delta: number): number {
    return (value ?? 0) - delta;
  }
  _applyChangeMultiply(value: number | null, delta: number): number {
    return (value ?? 0) * delta;
  }
  _applyChangeUpgrade(value: number | null, delta: number): number {
    return Math.max(value ?? 0, delta);
  }
  _applyChangeDowngrade(value: number | null, delta: number): number {
    return Math.min(value ?? 0, delta);
  }

  protected override _cast(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _problem(value: unknown): string | undefined {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.positive && Number(value) <= 0 ? "must be a positive number" : undefined;
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: Data = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true };
  }

  _applyChangeAdd(value: string | null, delta: string): string {
    return (value ?? "") + delta;
  }

  protected override _empty(): unknown {
    return this.blank ? "" : undefined;
  }

  protected override _cast(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override _problem(value: unknown): string | undefined {
    return value === "" && !this.blank ? "may not be a blank string" : undefined;
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

class ReferenceField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: true, blank: false };
  }
}

export class FilePathField extends ReferenceField {
  protected override _problem(value: unknown): string | undefined {
    return value === "" || /\.\w{3,4}(\?.*)?$/.test(String(value))
      ? super._problem(value)
      : "does not have a valid file extension";
  }
}

export class DocumentIdField extends ReferenceField {
  protected override _cast(value: unknown): string | null {
    return super._cast(typeof value === "object" && value && "_id" in value ? value._id : value);
  }

  protected override _problem(value: unknown): string | undefined {
    return isId(value) ? undefined : "must be a valid 16-character alphanumeric ID";
  }
}

export class DocumentUUIDField extends ReferenceField {
  protected override _problem(value: unknown): string | undefined {
    if (value === "") return super._problem(value);
    const [kind, id] = String(value).split(".").slice(-2);
    return isKind(kind) && isId(id) && kind === (this.options.type ?? kind)
      ? undefined
      : "is not a valid UUID for this field";
  }
}
