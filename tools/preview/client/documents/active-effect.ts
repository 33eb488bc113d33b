import { asData, asSources, type Data } from "../../shared/data";
import { CHANGE_TYPES, EFFECT_MODES } from "../core/constants";
import { i18n } from "../core/i18n";
import { CONFIG } from "../core/state";
import { generation, refuse } from "../core/strict";
import { getProperty, setProperty } from "../core/utils";
import { ArrayField, ObjectField, SchemaField, SetField } from "../data/containers";
import { DataField } from "../data/field";
import { DataModel, TypeDataModel } from "../data/model";
import { BooleanField, NumberField, StringField } from "../data/scalars";
import type { Actor } from "./actor";
import { Document } from "./document";
import { flag, image, name, number, text, typed, type Schema } from "./fields";

/** A change in v14's form. On v13 it has its `mode` as well. */
export interface Change {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number;
  effect: ActiveEffect;
}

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

/** A value outside the schema is changed as a field of its kind would be. */
function fieldLike(value: unknown): DataField {
  if (value instanceof Set) return new SetField(new DataField());
  if (typeof value === "boolean") return new BooleanField();
  return typeof value === "string" ? new StringField() : new NumberField();
}

function applyThroughField(actor: Actor, change: Change): Data {
  const { key } = change;
  const current = getProperty(actor, key);
  const [, inSystem] = /^system\.(.+)/.exec(key) ?? [];
  const model = inSystem ? actor.system : actor;
  const field = model instanceof DataModel ? model.schema.getField(inSystem ?? key) : undefined;
  const result = (field ?? fieldLike(current)).applyChange(current, actor, change);
  setProperty(actor, key, result);
  return { [key]: result };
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

  get _showsOnToken(): boolean {
    const { showIcon = 1 } = this._source;
    return showIcon === 2 || (showIcon === 1 && this.isTemporary);
  }

  _changes(): Change[] {
    const stored = getProperty(this, generation === 13 ? "changes" : "system.changes");
    if (!Array.isArray(stored)) refuse("On v14, an ActiveEffect's model must define changes.");
    return asSources(stored)
      .map((change): Data => ({ ...change, ...fromMode(change) }))
      .map(({ key, type, value, phase, priority, ...rest }) => ({
        ...rest,
        effect: this,
        key: String(key),
        type: String(type),
        value,
        phase: String(phase),
        priority: Number(priority ?? CHANGE_TYPES.indexOf(type === "subtract" ? "add" : String(type)) * 10),
      }));
  }
}

// Systems override whichever of these their generation has.
if (generation === 14) Object.assign(ActiveEffect, { applyChange: applyThroughField });
else Object.assign(ActiveEffect.prototype, { apply: applyThroughField });
