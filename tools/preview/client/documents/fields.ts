import { asData, type Data } from "../../shared/data";
import { COLLECTIONS, type Kind } from "../../shared/kinds";
import { callIfDefined } from "../core/reflection";
import { CONFIG, game } from "../core/state";
import { getProperty } from "../core/utils";
import { ObjectField } from "../data/containers";
import { DataField, Lookup } from "../data/field";
import type { DataModel, TypeDataModel } from "../data/model";
import { BooleanField, DocumentIdField, FilePathField, NumberField, StringField } from "../data/scalars";

export type Schema = Record<string, DataField>;

export function typeName(type: unknown): string {
  return typeof type === "string" ? type : "base";
}

export function modelFor(kind: Kind, type: unknown): typeof TypeDataModel | undefined {
  return CONFIG[kind].dataModels[typeName(type)];
}

/** `system`: whichever model is registered for the document's type. */
class TypeDataField extends ObjectField {
  constructor(readonly kind: Kind) {
    super();
  }

  override initialize(value: unknown, parent: DataModel | null): unknown {
    const Model = modelFor(this.kind, parent?._source.type);
    return Model ? new Model(asData(value), { parent, shared: true }) : super.initialize(value, parent);
  }

  protected override _cast(value: unknown, source?: Data): Data {
    return modelFor(this.kind, source?.type)?.cleanData(asData(value)) ?? super._cast(value);
  }

  protected override _problem(value: unknown, source?: Data): string | undefined {
    const Model = modelFor(this.kind, source?.type);
    const problem = Model?.schema.problem(value);
    if (!problem) Model?.validateJoint(asData(value));
    return problem;
  }
}

/** Embedded documents clean and judge themselves, when their collection builds them. */
export class EmbeddedCollectionField extends DataField {
  constructor() {
    super({ required: true, initial: [] });
  }

  override initialize(_value: unknown, parent: DataModel | null): unknown {
    return callIfDefined(parent, "_syncCollection", this.name);
  }
}

/** Stores an id, and reads as the document that has it. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly kind: "Actor" | "Folder" | "Scene" | "User",
    options: Data = {},
  ) {
    super(options);
  }

  override initialize(value: unknown, model: DataModel | null): unknown {
    return new Lookup(() => {
      const pack = this.kind === "Folder" ? game.packs.get(String(getProperty(model, "pack"))) : undefined;
      return typeof value === "string" ? ((pack?.folders ?? game[COLLECTIONS[this.kind]]).get(value) ?? null) : null;
    });
  }
}

export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const name = (): StringField => new StringField({ required: true, blank: false });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const number = (initial: number | null = 0): NumberField =>
  new NumberField({ required: true, nullable: initial === null, initial });
export const image = (initial: string | null = null): FilePathField => new FilePathField({ initial });
export const colour = (initial: string | null = null): StringField =>
  new StringField({
    required: true,
    nullable: true,
    blank: false,
    initial,
    validate: (value: string) => /^#[\da-f]{6}$/i.test(value),
  });
export const oneOf = (choices: Record<string, number>, initial = 0): NumberField =>
  new NumberField({ required: true, nullable: false, initial, choices: Object.values(choices) });
export const id = (): DocumentIdField => new DocumentIdField();

export function typed(kind: Kind, initial?: string): Schema {
  return {
    type: new StringField({ required: true, initial, choices: () => game.documentTypes[kind] }),
    system: new TypeDataField(kind),
  };
}

/** What everything in a sidebar directory has. */
export function filed(): Schema {
  return {
    name: name(),
    folder: new ForeignDocumentField("Folder"),
    sort: number(),
    ownership: new ObjectField({ initial: { default: 0 } }),
  };
}
