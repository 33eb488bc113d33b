import { asSources, type Data, type Source } from "../../shared/data";
import { COLLECTIONS, WORLD_KINDS, type Kind } from "../../shared/kinds";
import type { Collection } from "../core/collection";
import { Hooks } from "../core/hooks";
import { CONFIG, game } from "../core/state";
import { ArrayField, ObjectField, SchemaField } from "../data/containers";
import { StringField } from "../data/scalars";
import { ChatMessage } from "./chat-message";
import { Document } from "./document";
import { filed, flag, ForeignDocumentField, image, name, number, text, type Schema } from "./fields";
import { canvas } from "./scene";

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

export class Macro extends Document {
  static override documentName = "Macro" as const;
  declare type: string;
  declare img: string;
  declare command: string;

  static override defineSchema(): Schema {
    const type = new StringField({ required: true, initial: "chat", choices: ["chat", "script"] });
    const author = new ForeignDocumentField("User", { initial: () => game.userId });
    return {
      ...super.defineSchema(),
      ...filed(),
      type,
      author,
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }
  get canExecute(): boolean {
    return this.visible;
  }

  execute(scope: Data = {}): unknown {
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const token = canvas.tokens.get(speaker.token ?? "") ?? null;
    const variables = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- Running its text is what a script macro is for.
    const script = new Function(...Object.keys(variables), `return (async () => {${this.command}\n})();`);
    return Reflect.apply(script, this, Object.values(variables));
  }
}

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
