import { asData, type Data, type Source } from "../../shared/data";
import type { Kind } from "../../shared/kinds";
import type { ApplicationV2 } from "../apps/application";
import { Collection } from "../core/collection";
import { CONFIG, game, ui } from "../core/state";
import { attempt } from "../core/strict";
import { watcher } from "../core/watcher";
import type { Combat } from "./combat";
import type { CompendiumCollection } from "./compendium";
import type { Document } from "./document";
import type { Folder } from "./folder";
import type { Scene } from "./scene";
import type { User } from "./user";

export class WorldCollection<Member extends Document = Document> extends Collection<Member> {
  readonly apps: ApplicationV2[] = [];
  readonly documentName: Kind;

  constructor(Class: { documentName: Kind; new (source: Data): Member }, sources: Source[]) {
    super();
    this.documentName = Class.documentName;
    watcher?.watch(this);
    for (const source of sources) attempt(() => this.set(source._id, new Class(source)));
  }

  get documentClass(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }
  get folders(): Collection<Folder> {
    return new Collection(
      game.folders.filter(({ type }) => type === this.documentName).map((folder) => [String(folder.id), folder]),
    );
  }

  render(): void {
    for (const app of this.apps) void app.render();
  }

  fromCompendium(document: Document, { keepId = false, clearFolder = false } = {}): Data {
    const { _id, folder, ...data } = document.toObject();
    const _stats = { ...asData(data._stats), ...(document.pack && { compendiumSource: document.uuid }) };
    return {
      ...data,
      _stats,
      sort: 0,
      ownership: { default: 0 },
      ...(keepId && { _id }),
      ...(!clearFolder && { folder }),
    };
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<unknown> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${id} is not in ${pack.collection}.`);
    const copy = new this.documentClass(this.fromCompendium(document, { ...options, clearFolder: true }));
    copy.updateSource(changes);
    return this.documentClass.create(copy.toObject(), { ...options, fromCompendium: true });
  }
}

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  /** The highest role wins, and then the lowest id. */
  get activeGM(): User | null {
    const present = this.filter((user) => user.active && user.isGM);
    return present.sort((a, b) => b.role - a.role || String(a.id).localeCompare(String(b.id)))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }
  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
  get viewed(): Scene | undefined {
    return this.find(({ isView }) => isView);
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => scene === null || scene === game.scenes.current);
  }
  get active(): Combat | undefined {
    return this.combats.findLast(({ active }) => active);
  }
  /** It follows the tracker, so there is none before that is first drawn, and a new combat takes a redraw to show. */
  get viewed(): Combat | null {
    return Object.hasOwn(ui, "combat") ? ui.combat.viewed : null;
  }
}
