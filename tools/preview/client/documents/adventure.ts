import { asSources, type Data, type Source } from "../../shared/data";
import { COLLECTIONS, WORLD_KINDS, type Kind } from "../../shared/kinds";
import { DialogV2 } from "../apps/dialog";
import { Hooks } from "../core/hooks";
import { CONFIG, game } from "../core/state";
import { ArrayField, ObjectField } from "../data/containers";
import { Document } from "./document";
import { filed, image, text, type Schema } from "./fields";

const ADVENTURE_KINDS = WORLD_KINDS.filter((kind) => kind !== "User" && kind !== "ChatMessage");

/** A kind of which there is none has no key. */
type ByKind<Each> = Partial<Record<Kind, Each[]>>;
type Plan = Record<"toCreate" | "toUpdate", ByKind<Source>>;
type Imported = Record<"created" | "updated", ByKind<Document>>;

export class Adventure extends Document {
  static override documentName = "Adventure" as const;
  declare description: string;

  static override defineSchema(): Schema {
    const contents = ADVENTURE_KINDS.map((kind) => [COLLECTIONS[kind], new ArrayField(new ObjectField())] as const);
    return {
      ...super.defineSchema(),
      ...filed(),
      ...Object.fromEntries(contents),
      img: image(),
      caption: text(),
      description: text(),
    };
  }

  /** Importing again overwrites the world's copies, after asking. */
  async import({ dialog = true, ...options }: Data = {}): Promise<Imported> {
    const plan = await this.prepareImport(options);
    const nothing = { created: {}, updated: {} };
    if (!Hooks.call("preImportAdventure", this, options, plan.toCreate, plan.toUpdate)) return nothing;
    const question = {
      window: { title: "Overwrite" },
      content: "<p>Replace the world's copies of this adventure?</p>",
    };
    if (dialog && Object.keys(plan.toUpdate).length > 0 && !(await DialogV2.confirm(question))) return nothing;
    const { created, updated } = await this.importContent(plan);
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }

  /** With no `importFields`, it takes everything. */
  prepareImport({ importFields = [] }: { importFields?: string[] } = {}): Promise<Plan> {
    const plan: Plan = { toCreate: {}, toUpdate: {} };
    const contents = this.toObject();
    for (const kind of ADVENTURE_KINDS) {
      const field = COLLECTIONS[kind];
      if (importFields.length > 0 && !importFields.some((each) => each === field || each === "all")) continue;
      for (const source of asSources(contents[field]))
        (plan[game.collections.get(kind)?.has(source._id) ? "toUpdate" : "toCreate"][kind] ??= []).push(source);
    }
    return Promise.resolve(plan);
  }

  /** Everything keeps its id, so that tokens find their actors and pins their pages. */
  async importContent({ toCreate, toUpdate }: Plan): Promise<Imported> {
    const { created, updated }: Imported = { created: {}, updated: {} };
    for (const kind of ADVENTURE_KINDS) {
      const { documentClass } = CONFIG[kind];
      if (toCreate[kind]) created[kind] = await documentClass.createDocuments(toCreate[kind], { keepId: true });
      if (toUpdate[kind]) updated[kind] = await documentClass.updateDocuments(toUpdate[kind]);
    }
    return { created, updated };
  }
}
