import { deepStrictEqual } from "node:assert";
import { cpSync, mkdirSync, rmSync } from "node:fs";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { inScratchFolder, write } from "../../files";
import type { Pack } from "./documents";
import { COLLECTIONS } from "./entries";
import { recordsIn, type PackRecord } from "./record";

const EMBEDDED: Record<string, string[]> = {
  actors: ["items", "effects"],
  items: ["effects"],
  tables: ["results"],
  journal: ["pages"],
};

/** The compiler silently drops a record without a `_key`, and needs one on every embedded record too. */
function withKeys(document: PackRecord, collections: string[], parentIds: string[] = []): PackRecord {
  const ids = [...parentIds, document._id];
  const keyed: PackRecord = { ...document, _key: `!${collections.join(".")}!${ids.join(".")}` };
  for (const name of EMBEDDED[collections.at(-1) ?? ""] ?? []) {
    keyed[name] = recordsIn(document[name]).map((child) => withKeys(child, [...collections, name], ids));
  }
  return keyed;
}

/** Every record of a compiled pack. It reads a copy, since opening a LevelDB rewrites its files. */
export function readPack(pack: string): Promise<PackRecord[]> {
  return inScratchFolder(async (scratch) => {
    const records: PackRecord[] = [];
    cpSync(pack, `${scratch}/pack`, { recursive: true });
    await extractPack(`${scratch}/pack`, `${scratch}/unused`, {
      transformEntry(entry: PackRecord) {
        records.push(entry);
        return false;
      },
    });
    return records;
  });
}

async function compile({ name, documentName, documents, folders }: Pack, outDir: string): Promise<void> {
  const pack = `${outDir}/${name}`;
  const records = [
    ...documents.map((document) => withKeys(document, [COLLECTIONS[documentName]])),
    ...folders.map((folder) => withKeys(folder, ["folders"])),
  ];
  await inScratchFolder(async (scratch) => {
    mkdirSync(pack, { recursive: true });
    for (const entry of records) write(`${scratch}/${entry._id}.json`, JSON.stringify(entry));
    await compilePack(scratch, pack);
  });
  // LevelDB's own log holds the time of day, and would make every build differ.
  for (const file of ["LOG", "LOG.old", "LOCK"]) rmSync(`${pack}/${file}`, { force: true });

  const stored = new Map((await readPack(pack)).map((entry) => [entry._id, entry]));
  for (const entry of records) {
    const found = stored.get(entry._id);
    // The compiler gives an adventure an empty list for each kind of document that it lacks.
    deepStrictEqual(found, { ...(documentName === "Adventure" && found), ...entry });
  }
}

export async function compilePacks(packs: Pack[], outDir: string): Promise<void> {
  await Promise.all(packs.map((pack) => compile(pack, outDir)));
}
