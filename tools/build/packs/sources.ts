import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parse } from "yaml";
import manifest from "../../../system.json" with { type: "json" };
import { filesIn } from "../../files";
import type { Localize } from "../strings";
import { at, type DocumentName, type Entry } from "./entries";

export interface PackSource {
  name: string;
  documentName: DocumentName;
  entries: Entry[];
}

async function readEntries(file: string, localize: Localize): Promise<Entry[]> {
  if (file.endsWith(".ts")) {
    const generator = (await import(pathToFileURL(file).href)) as { default: (localize: Localize) => Entry[] };
    return at(file, () => generator.default(localize));
  }
  return at(file, () => {
    const entries: unknown = parse(readFileSync(file, "utf8"), { merge: true });
    if (!Array.isArray(entries)) throw new Error("the file must be a list of entries");
    return entries as Entry[];
  });
}

export async function readSources(folder: string, localize: Localize): Promise<PackSource[]> {
  const files = filesIn(folder).filter((file) => file.includes("/") && !file.includes("/."));
  const stray = files.find(
    (file) => !/\.(yaml|ts)$/.test(file) || !manifest.packs.some(({ name }) => file.startsWith(`${name}/`)),
  );
  if (stray) throw new Error(`${folder}/${stray} is not a .yaml or .ts file of a pack in system.json.`);

  return Promise.all(
    manifest.packs.map(async ({ name, type }) => {
      const own = files.filter((file) => file.startsWith(`${name}/`));
      const lists = await Promise.all(own.map((file) => readEntries(`${folder}/${file}`, localize)));
      return { name, documentName: type as DocumentName, entries: lists.flat() };
    }),
  );
}
