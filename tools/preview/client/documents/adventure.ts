import { asSources, type Data, type Source } from "../../shared/data";
import { COLLECTIONS, WORLD_KINDS } from "../../shared/kinds";
import { Hooks } from "../core/hooks";
import { CONFIG, game } from "../core/state";
import { ArrayField, ObjectField } from "../data/containers";
import { Document } from "./document";
import { filed, image, text, type Schema } from "./fields";

const ADVENTURE_KINDS = WORLD_KINDS.filter((kind) => kind !== "User" && kind !== "ChatMessage");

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

  /** Importing again overwrites the world's copies. */
  async import(): Promise<{ created: Data; updated: Data }> {
    const [created, updated]: [Data, Data] = [{}, {}];
    if (!Hooks.call("preImportAdventure", this, {}, created, updated)) return { created, updated };
    for (const kind of ADVENTURE_KINDS) {
      const sources = asSources(this.toObject()[COLLECTIONS[kind]]);
      const isInWorld = ({ _id }: Source): boolean => Boolean(game.collections.get(kind)?.has(_id));
      updated[kind] = await CONFIG[kind].documentClass.updateDocuments(sources.filter(isInWorld));
      created[kind] = await CONFIG[kind].documentClass.createDocuments(
        sources.filter((source) => !isInWorld(source)),
        { keepId: true },
      );
    }
    Hooks.callAll("importAdventure", this, {}, created, updated);
    return { created, updated };
  }
}
