import type { Collection } from "../core/collection";
import { ObjectField, SchemaField } from "../data/containers";
import { Document } from "./document";
import { filed, flag, name, number, text, type Schema } from "./fields";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage" as const;
  declare sort: number;
  declare text: { content: string };

  static override defineSchema(): Schema {
    const title = new SchemaField({ show: flag(true), level: number(1) });
    const body = new SchemaField({ format: number(1), content: text() });
    return {
      ...super.defineSchema(),
      name: name(),
      type: text("text"),
      sort: number(),
      title,
      text: body,
      ownership: new ObjectField(),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry" as const;
  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...filed() };
  }
}
