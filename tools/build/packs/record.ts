import { marked } from "marked";
import { idOf } from "../../../src/core/foundry/ids";
import manifest from "../../../system.json" with { type: "json" };
import { isTree, type Tree } from "../tree";

export type PackRecord = Tree & { _id: string };

/** Foundry leaves this gap between sort values, so that it can drop a document between two others. */
export const SORT_GAP = 100_000;

/** Stamped with our oldest core: Foundry migrates an unstamped record and refuses a newer one. */
export function record(address: string[], data: Tree, source: string | null = null): PackRecord {
  const _stats = {
    coreVersion: manifest.compatibility.minimum,
    systemId: manifest.id,
    systemVersion: manifest.version,
    compendiumSource: source,
  };
  return { _id: idOf(...address), ...data, _stats };
}

export function recordsIn(list: unknown): PackRecord[] {
  return [list].flat().filter((entry): entry is PackRecord => isTree(entry) && typeof entry._id === "string");
}

export function html(markdown: string | undefined): string | undefined {
  return markdown === undefined ? undefined : marked.parse(markdown, { async: false }).trim();
}
