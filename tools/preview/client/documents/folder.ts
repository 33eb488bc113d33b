import type { Source } from "../../shared/data";
import type { Kind } from "../../shared/kinds";
import { game } from "../core/state";
import { StringField } from "../data/scalars";
import { Document } from "./document";
import { ForeignDocumentField, name, number, text, type Schema } from "./fields";

export class Folder extends Document {
  static override documentName = "Folder" as const;
  declare type: Kind;
  declare folder: Folder | null;
  declare sort: number;
  declare sorting: string;

  static override defineSchema(): Schema {
    const place = { folder: new ForeignDocumentField("Folder"), sort: number(), sorting: text("a") };
    const color = new StringField({ required: true, nullable: true });
    return { ...super.defineSchema(), ...place, name: name(), type: name(), description: text(), color };
  }

  /** In a compendium these are index entries, not documents. */
  get contents(): (Document | Source)[] {
    const pack = game.packs.get(this.pack);
    if (pack) return pack.index.filter(({ folder }) => folder === this.id);
    return game.collections.get(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }
}
