import type { Data } from "../../shared/data";
import type { Kind } from "../../shared/kinds";
import { DragDrop } from "../apps/drag-drop";
import type { RenderOptions } from "../apps/options";
import { TextEditor } from "../apps/text-editor";
import { button, h } from "../core/dom";
import { game } from "../core/state";
import { refuse } from "../core/strict";
import type { WorldCollection } from "../documents/collections";
import { fromUuid } from "../documents/uuid";
import { entryOf, listing, type Entry } from "./listing";
import { AbstractSidebarTab } from "./sidebar";

class DocumentDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };
  static kind: Kind;
  declare ["constructor"]: typeof DocumentDirectory;

  get collection(): WorldCollection {
    return (
      game.collections.get(this.constructor.kind) ?? refuse(`The world has no ${this.constructor.kind} collection.`)
    );
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const { collection } = this;
    const { documentName: kind, documentClass } = collection;
    const entries = collection
      .filter(({ visible }) => visible)
      .map(({ _source, uuid }) => entryOf({ ..._source, uuid }));
    const remove = {
      label: "Delete",
      symbol: "fa-trash",
      use: ({ _id }: Entry) => collection.get(_id)?.deleteDialog(),
    };
    const canCreate = game.user.isGM && documentClass.TYPES.length > 1;
    return Promise.resolve([
      h(
        "header",
        { class: "directory-header" },
        h(
          "div",
          { class: "header-actions action-buttons flexrow" },
          canCreate && button(`Create ${kind}`, "fa-plus", () => documentClass.createDialog()),
        ),
      ),
      listing(kind, entries, collection.folders.contents, game.user.isGM ? remove : undefined),
      h("footer", { class: "directory-footer action-buttons" }),
    ]);
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    for (const { apps } of [this.collection, game.folders]) apps.push(this);
    new DragDrop({ permissions: { drop: () => game.user.isGM }, callbacks: { drop: this.#import.bind(this) } }).bind(
      this.element,
    );
  }

  async #import(event: DragEvent): Promise<void> {
    const dropped = await fromUuid(TextEditor.getDragEventData(event).uuid);
    const pack = game.packs.get(dropped?.pack);
    if (pack?.documentName === this.collection.documentName)
      await this.collection.importFromCompendium(pack, String(dropped?.id));
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  static override kind = "Actor" as const;
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
  static override kind = "Item" as const;
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";
  static override kind = "JournalEntry" as const;
}

export class RollTableDirectory extends DocumentDirectory {
  static override tabName = "tables";
  static override kind = "RollTable" as const;
}
