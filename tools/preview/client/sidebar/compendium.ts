import type { Data } from "../../shared/data";
import type { PackFolder } from "../../shared/protocol";
import { ApplicationV2 } from "../apps/application";
import { button, entryLink, h, icon } from "../core/dom";
import { game, ui } from "../core/state";
import { escapeHTML } from "../core/utils";
import type { CompendiumCollection } from "../documents/compendium";
import { entryOf, listing, type Entry } from "./listing";
import { AbstractSidebarTab } from "./sidebar";

export class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory"],
    position: { width: 300, height: 620, left: 8, top: 56 },
    window: { resizable: true },
  };

  constructor(readonly collection: CompendiumCollection) {
    super({ id: `compendium-${collection.collection.replace(".", "_")}`, window: { title: collection.title } });
  }

  override _renderHTML(): Promise<unknown[]> {
    const pack = this.collection;
    const world = game.collections.get(pack.documentName);
    const use = async ({ _id, name }: Entry): Promise<void> => {
      await world?.importFromCompendium(pack, _id);
      ui.notifications.info(`Imported ${escapeHTML(name)}.`);
    };
    const control = world && game.user.isGM ? { label: "Import", symbol: "fa-download", use } : undefined;
    const [label, symbol] = pack.locked ? ["Unlock", "fa-lock"] : ["Lock", "fa-lock-open"];
    return Promise.resolve([
      listing(pack.documentName, pack.index.map(entryOf), pack.folders.contents, control),
      game.user.isGM && button(label, symbol, () => pack.configure({ locked: !pack.locked })),
    ]);
  }
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static override tabName = "compendium";

  override _renderHTML(): Promise<HTMLElement> {
    const unlisted = new Set(game.packs.filter(({ visible }) => visible));
    const packRow = (pack: CompendiumCollection): HTMLElement => {
      unlisted.delete(pack);
      return h(
        "li",
        { class: "directory-item entry", "data-pack": pack.collection },
        icon("fa-book"),
        entryLink(pack.title, () => pack.render(true)),
      );
    };
    const folderRow = ({ name, packs = [], folders = [] }: PackFolder): HTMLElement =>
      h(
        "li",
        { class: "directory-item folder" },
        h("header", { class: "folder-header" }, icon("fa-folder-open"), name),
        h(
          "ol",
          { class: "subdirectory plain" },
          ...folders.map(folderRow),
          ...[...unlisted].filter(({ metadata }) => packs.includes(metadata.name)).map(packRow),
        ),
      );
    return Promise.resolve(
      h(
        "ol",
        { class: "directory-list plain" },
        ...(game.system.packFolders ?? []).map(folderRow),
        ...[...unlisted].map(packRow),
      ),
    );
  }
}
