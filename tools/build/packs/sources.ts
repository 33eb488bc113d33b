import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parse } from "yaml";
import manifest from "../../../system.json" with { type: "json" };
import { filesIn } from "../../files";
import type { Localize } from "../strings";
import { isTree } from "../tree";
import { asEntry, at, isDocumentName, type DocumentName, type Entry } from "./entries";

export interface PackSource {
  name: string;
  documentName: DocumentName;
  entries: Entry[];
}

/** A .ts file gives a function that makes its entries from the strings. */
async function readEntries(file: string, localize: Localize): Promise<Entry[]> {
  const script: unknown = file.endsWith(".ts") && (await import(pathToFileURL(file).href));
  const generate = isTree(script) && script.default;
  return at(file, () => {
    const entries: unknown =
      typeof generate === "function"
        ? generate.call(null, localize)
        : parse(readFileSync(file, "utf8"), { merge: true });
    if (!Array.isArray(entries)) throw new Error("the file must be a list of entries");
    return entries.map(asEntry);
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
      if (!isDocumentName(type)) throw new Error(`The build cannot make a pack of type ${type}.`);
      const own = files.filter((file) => file.startsWith(`${name}/`));
      const lists = await Promise.all(own.map((file) => readEntries(`${folder}/${file}`, localize)));
      return { name, documentName: type, entries: lists.flat() };
    }),
  );
}
