import type { Data } from "../../shared/data";
import type { Kind } from "../../shared/kinds";
import { setDragData } from "../apps/drag-drop";
import { entryLink, h, icon, iconButton } from "../core/dom";
import type { Folder } from "../documents/folder";
import { fromUuid } from "../documents/uuid";

export interface Entry {
  _id: string;
  uuid: string;
  name: string;
  img: string | null;
  folder: string | null;
  sort: number;
}

export function entryOf({ _id, uuid, name, img, folder, sort }: Data): Entry {
  const optional = (value: unknown): string | null => (typeof value === "string" ? value : null);
  return {
    _id: String(_id),
    uuid: String(uuid),
    name: String(name),
    img: optional(img),
    folder: optional(folder),
    sort: Number(sort),
  };
}

export async function openDocument(uuid: string | undefined): Promise<void> {
  const found = await fromUuid(uuid);
  if (found?.documentName === "JournalEntryPage") await found.parent?.sheet?.render({ force: true, pageId: found.id });
  else await found?.sheet?.render({ force: true });
}

function draggable(type: Kind, uuid: string): { draggable: string; ondragstart: (event: Event) => void } {
  return {
    draggable: "true",
    ondragstart: (event) => {
      event.stopPropagation();
      setDragData(event, { type, uuid });
    },
  };
}

/** A directory's or a compendium's folders and entries, each of which can be dragged. */
export function listing(
  kind: Kind,
  entries: Entry[],
  folders: Folder[],
  control?: { label: string; symbol: string; use: (entry: Entry) => unknown },
): HTMLElement {
  const known = new Set(folders.map(({ id }) => id));
  const contents = (parent: Folder | null): HTMLElement[] => {
    const order = (a: Entry | Folder, b: Entry | Folder): number =>
      (parent?.sorting === "m" ? a.sort - b.sort : 0) || a.name.localeCompare(b.name);
    const inside = entries.filter(({ folder }) => (known.has(folder) ? folder : null) === (parent?.id ?? null));
    return [
      ...folders
        .filter(({ folder }) => folder === parent)
        .sort(order)
        .map(folderRow),
      ...inside.sort(order).map(entryRow),
    ];
  };
  const folderRow = (folder: Folder): HTMLElement =>
    h(
      "li",
      { class: "directory-item folder", "data-folder-id": folder.id },
      h("header", { class: "folder-header", ...draggable("Folder", folder.uuid) }, icon("fa-folder-open"), folder.name),
      h("ol", { class: "subdirectory plain" }, ...contents(folder)),
    );
  const entryRow = (entry: Entry): HTMLElement =>
    h(
      "li",
      { class: "directory-item entry", "data-entry-id": entry._id, ...draggable(kind, entry.uuid) },
      entry.img && h("img", { class: "thumbnail", src: entry.img, alt: "", loading: "lazy", draggable: "false" }),
      entryLink(entry.name, () => openDocument(entry.uuid)),
      control && iconButton(`${control.label} ${entry.name}`, control.symbol, { onclick: () => control.use(entry) }),
    );
  return h("ol", { class: "directory-list plain" }, ...contents(null));
}
