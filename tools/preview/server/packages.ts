import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Source } from "../shared/data";
import { indexEntry } from "../shared/kinds";
import type { Manifest, PackSummary } from "../shared/protocol";
import { checkManifest, checkPack } from "./checks";

export interface Pack extends PackSummary {
  documents: Source[];
}

/** A system or a module, read from its folder. */
export interface Package {
  folder: string;
  route: string;
  manifest: Manifest;
  packs: Pack[];
}

/** LevelDB locks and rewrites what it opens, so it is given a copy. */
async function readRecords(path: string): Promise<Pick<Pack, "documents" | "folders">> {
  const scratch = await mkdtemp(join(tmpdir(), "preview-pack-"));
  const documents: Source[] = [];
  const folders: Source[] = [];
  try {
    await cp(path, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "out"), {
      transformEntry: (entry: Source) => {
        const source = JSON.parse(
          JSON.stringify(entry, (key, value: unknown) => (key === "_key" ? undefined : value)),
        ) as Source;
        (String(entry._key).startsWith("!folders!") ? folders : documents).push(source);
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true });
  }
  return { documents, folders };
}

export async function readPackage(folder: string, type: "system" | "module"): Promise<Package> {
  const path = join(folder, `${type}.json`);
  if (!existsSync(path)) throw new Error(`There is no ${type}.json in ${folder}. Has it been built?`);
  const manifest = JSON.parse(await readFile(path, "utf8")) as Manifest;
  checkManifest(folder, manifest);
  const packs = await Promise.all(
    (manifest.packs ?? []).map(async (entry): Promise<Pack> => {
      const { documents, folders } = await readRecords(join(folder, entry.path));
      checkPack(entry, documents);
      const index = documents.map(indexEntry);
      return { id: `${manifest.id}.${entry.name}`, packageName: manifest.id, entry, index, folders, documents };
    }),
  );
  return { folder, route: `${type}s/${manifest.id}/`, manifest, packs };
}
