import { asData, asSources, type Data } from "../../shared/data";
import { EFFECT_MODES } from "../core/constants";
import { i18n } from "../core/i18n";
import { CONFIG } from "../core/state";
import { generation, refuse } from "../core/strict";
import { getProperty, setProperty } from "../core/utils";
import { ArrayField, ObjectField, SchemaField, SetField } from "../data/containers";
import { DataField } from "../data/field";
import { DataModel, TypeDataModel } from "../data/model";
import { StringField } from "../data/scalars";
import type { Actor } from "./actor";
import { Document } from "./document";
import { flag, image, name, number, text, typed, type Schema } from "./fields";

/** A change in v14's form, which the host uses for both generations. */
export interface Change {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number;
}

/** In the order of v13's numeric modes. */
export const CHANGE_TYPES = Object.keys(EFFECT_MODES).map((mode) => mode.toLowerCase());

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const value = new DataField({ required: true, nullable: true, initial: "" });
    return {
      changes: new ArrayField(
        new SchemaField({ key: text(), type: text("add"), value, phase: text("initial"), priority: number(null) }),
      ),
    };
  }
}

function fromMode({ mode = EFFECT_MODES.ADD, ...change }: Data): Data {
  return { type: CHANGE_TYPES[Number(mode)], phase: "initial", ...change };
}

function combine(type: string, current: unknown, value: unknown): unknown {
  if (current instanceof Set) return new Set<unknown>([...(type === "add" ? current : []), value]);
  if (typeof current === "boolean") return String(value) === "true" || (type === "add" && current);
  if (typeof current === "string") return (type === "add" ? current : "") + String(value);
  const [old, given] = [Number(current ?? 0), Number(value) || 0];
  const results: Data = {
    add: old + given,
    multiply: old * given,
    override: given,
    upgrade: Math.max(old, given),
    downgrade: Math.min(old, given),
  };
  return results[type] ?? current;
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect" as const;
  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare duration: Data;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    const changes = new ArrayField(
      new SchemaField({ key: text(), mode: number(EFFECT_MODES.ADD), value: text(), priority: number(null) }),
    );
    return {
      ...super.defineSchema(),
      ...typed("ActiveEffect", "base"),
      ...(generation === 13 ? { changes } : { showIcon: number(1) }),
      name: name(),
      img: image(),
      description: text(),
      disabled: flag(),
      transfer: flag(true),
      duration: new ObjectField(),
      origin: new StringField({ required: true, nullable: true, blank: false }),
      statuses: new SetField(text()),
      tint: text("#ffffff"),
      sort: number(),
    };
  }

  static override migrateData(source: Data, type?: unknown): Data {
    if (generation === 14 && Array.isArray(source.changes)) {
      source.system = { ...asData(source.system), changes: source.changes.map(fromMode) };
      delete source.changes;
    }
    return super.migrateData(source, type);
  }

  static fromStatusEffect(statusId: string): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId) ?? refuse(`Invalid status ID "${statusId}".`);
    const data = {
      ...status,
      name: i18n.localize(status.name),
      statuses: [statusId],
      ...(generation === 14 && { showIcon: 2 }),
    };
    return Promise.resolve(new CONFIG.ActiveEffect.documentClass(data));
  }

  static _applyTo(actor: Actor, { key, type, value }: Change): unknown {
    const combined = combine(type, getProperty(actor, key), value);
    const field =
      actor.system instanceof DataModel ? actor.system.schema.getField(key.replace(/^system\./, "")) : undefined;
    const result = field ? field.initialize(field.clean(combined), actor) : combined;
    setProperty(actor, key, result);
    return result;
  }

  get isSuppressed(): boolean {
    return getProperty(this, "system.isSuppressed") === true;
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): Document | null {
    return this.transfer && this.parent?.documentName === "Item" ? this.parent.parent : this.parent;
  }
  get isTemporary(): boolean {
    const { rounds, turns, seconds, value } = this.duration;
    return [rounds, turns, seconds, value].some(Boolean) || (generation === 13 && this.statuses.size > 0);
  }

  _changes(): Change[] {
    const stored = getProperty(this, generation === 13 ? "changes" : "system.changes");
    if (!Array.isArray(stored)) refuse("On v14, an ActiveEffect's model must define changes.");
    return asSources(stored)
      .map(fromMode)
      .map(({ key, type, value, phase, priority }) => ({
        key: String(key),
        type: String(type),
        value,
        phase: String(phase),
        priority: Number(priority ?? CHANGE_TYPES.indexOf(String(type)) * 10),
      }));
  }
}
