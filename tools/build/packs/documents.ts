import manifest from "../../../system.json" with { type: "json" };
import { iconPath } from "../icons";
import { mapStrings, merge, type Tree } from "../tree";
import { ADVENTURE_CONTENTS, Catalogue, type Placed } from "./catalogue";
import { at, checkEntry, checkKeys, COLLECTIONS, type DocumentName } from "./entries";
import { Folders } from "./folders";
import { html, record, SORT_GAP, type PackRecord } from "./record";
import { sceneData } from "./scenes";
import type { PackSource } from "./sources";
import { tableData } from "./tables";
import { prototypeTokenOf } from "./tokens";

export interface Pack {
  name: string;
  documentName: DocumentName;
  documents: PackRecord[];
  folders: PackRecord[];
}

const HTML_FORMAT = 1;

function typeOf({ entry: { type = "" } }: Placed, documentName: "Actor" | "Item"): string {
  if (!(type in manifest.documentTypes[documentName])) throw new Error(`"${type}" is not a type of ${documentName}`);
  return type;
}

function effectsOf({ address, entry }: Placed): PackRecord[] {
  return (entry.effects ?? []).map(({ slug, icon = entry.icon, ...data }) =>
    record([...address, "effects", slug], { name: entry.name, img: icon && iconPath(icon), ...data }),
  );
}

function itemData(placed: Placed): Tree {
  const { slug, description, system = {} } = placed.entry;
  return {
    type: typeOf(placed, "Item"),
    system: merge({ slug, description: { value: html(description) } }, system),
    effects: effectsOf(placed),
  };
}

function actorData(placed: Placed, catalogue: Catalogue): Tree {
  const { description, notes, system = {} } = placed.entry;
  return {
    type: typeOf(placed, "Actor"),
    system: merge({ details: { biography: { value: html(description) }, notes: html(notes) } }, system),
    prototypeToken: prototypeTokenOf(placed.entry),
    items: catalogue.contentsOf(placed, "Item").map((item, index) => documentOf(item, index, catalogue)),
    effects: effectsOf(placed),
  };
}

function journalData({ address, entry }: Placed): Tree {
  const pages = (entry.pages ?? []).map((page, index) => {
    checkKeys(page, ["slug", "name", "text"], ["level"]);
    return record([...address, page.slug], {
      name: page.name,
      type: "text",
      title: { show: true, level: page.level ?? 1 },
      text: { format: HTML_FORMAT, content: html(page.text) },
      sort: (index + 1) * SORT_GAP,
      ownership: { default: -1 },
    });
  });
  return { pages, categories: [] };
}

function macroData({ entry }: Placed): Tree {
  return { type: "script", scope: "global", command: entry.command?.trim() };
}

function adventureData(placed: Placed, catalogue: Catalogue): Tree {
  const { name, description, caption } = placed.entry;
  const folders = new Folders(placed.address);
  const contents = ADVENTURE_CONTENTS.map((documentName): [string, PackRecord[]] => [
    COLLECTIONS[documentName],
    catalogue.contentsOf(placed, documentName).map((content, index) => ({
      ...documentOf(content, index, catalogue),
      folder: folders.idOf(documentName, [name]),
    })),
  ]);
  const words = { description: html(description) ?? "", caption: html(caption) ?? "" };
  return { ...words, ...Object.fromEntries(contents), folders: folders.records };
}

const DATA: Record<DocumentName, (placed: Placed, catalogue: Catalogue) => Tree> = {
  Item: itemData,
  Actor: actorData,
  RollTable: tableData,
  JournalEntry: journalData,
  Macro: macroData,
  Scene: sceneData,
  Adventure: adventureData,
};

function documentOf(placed: Placed, index: number, catalogue: Catalogue): PackRecord {
  const { address, documentName, entry, source } = placed;
  return at(address.join("."), () => {
    checkEntry(entry, documentName);
    const { name, icon, flags } = entry;
    const common = { name, img: icon && iconPath(icon), sort: (index + 1) * SORT_GAP, flags };
    const data = { ...common, ...DATA[documentName](placed, catalogue) };
    const linked = mapStrings(data, (text) => catalogue.expandLinks(text));
    return record(address, linked, source);
  });
}

/** Turns our short entries into the records that Foundry v13 stores. */
export function documentsOf(sources: PackSource[]): Pack[] {
  const catalogue = new Catalogue(sources);
  return sources.map(({ name, documentName, entries }) => {
    const folders = new Folders([name]);
    const documents = entries.map((entry, index) => ({
      ...documentOf({ address: [name, entry.slug], documentName, entry }, index, catalogue),
      folder: folders.idOf(documentName, entry.folder?.split("/") ?? []),
    }));
    return { name, documentName, documents, folders: folders.records };
  });
}
