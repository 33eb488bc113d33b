import type { Plan } from "../../../src/core/rules/maps/plan";
import { isTree, type Tree } from "../tree";

/** `pack.slug` alone, an entry of its own, or `from: pack.slug` with the keys that differ. */
export type Reference = string | (Partial<Entry> & { from?: string });

export interface Result {
  name?: string;
  text?: string;
  link?: string;
  range?: number | [number, number];
  weight?: number;
  flags?: Tree;
}

export interface Page {
  slug: string;
  name: string;
  text: string;
  level?: number;
}

/** One entry of a pack, as docs/packs.md describes it. */
export interface Entry {
  slug: string;
  name: string;
  icon?: string;
  folder?: string;
  flags?: Tree;
  type?: string;
  description?: string;
  notes?: string;
  system?: Tree;
  prototypeToken?: Tree;
  effects?: (Tree & { slug: string; icon?: string })[];
  formula?: string;
  results?: (string | Result)[];
  pages?: Page[];
  command?: string;
  caption?: string;
  plan?: Plan;
  poster?: Plan["look"];
  items?: Reference[];
  actors?: Reference[];
  tables?: Reference[];
  journal?: Reference[];
  macros?: Reference[];
  scenes?: Reference[];
}

export const COLLECTIONS = {
  Actor: "actors",
  Item: "items",
  RollTable: "tables",
  JournalEntry: "journal",
  Macro: "macros",
  Scene: "scenes",
  Adventure: "adventures",
} as const;

export type DocumentName = keyof typeof COLLECTIONS;

export function isDocumentName(name: string): name is DocumentName {
  return name in COLLECTIONS;
}

const KEYS: Record<DocumentName, { required: (keyof Entry)[]; optional: (keyof Entry)[] }> = {
  Actor: {
    required: ["type", "icon"],
    optional: ["description", "notes", "system", "items", "effects", "prototypeToken"],
  },
  Item: { required: ["type", "icon"], optional: ["description", "system", "effects"] },
  RollTable: { required: ["icon", "results"], optional: ["description", "formula"] },
  JournalEntry: { required: ["pages"], optional: [] },
  Macro: { required: ["icon", "command"], optional: [] },
  Scene: { required: [], optional: ["plan", "poster"] },
  Adventure: {
    required: ["icon"],
    optional: ["description", "caption", "actors", "items", "tables", "journal", "macros", "scenes"],
  },
};

/** A mistyped key would otherwise vanish without a word. */
export function checkKeys(entry: object, required: string[], optional: string[]): void {
  const keys = Object.keys(entry);
  const missing = required.find((key) => !keys.includes(key));
  if (missing) throw new Error(`"${missing}" is missing`);
  const unknown = keys.find((key) => !required.includes(key) && !optional.includes(key));
  if (unknown) throw new Error(`"${unknown}" is not one of ${[...required, ...optional].join(", ")}`);
}

/** Enough of an entry to give it an address. `checkEntry` looks at the rest, once its kind is known. */
export function asEntry(value: unknown): Entry {
  if (!isTree(value)) throw new Error("an entry must be a map of keys");
  const { slug, name } = value;
  if (typeof slug !== "string") throw new Error(`"slug" is missing from ${JSON.stringify(name ?? value)}`);
  if (typeof name !== "string") throw new Error(`"name" is missing from "${slug}"`);
  return { ...value, slug, name };
}

export function checkEntry(entry: Entry, documentName: DocumentName): void {
  const { required, optional } = KEYS[documentName];
  checkKeys(entry, ["slug", "name", ...required], ["folder", "flags", ...optional]);
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(entry.slug)) throw new Error("the slug is not kebab-case");
}

/** Runs `work`, and names the place in any error that it throws. */
export function at<Value>(place: string, work: () => Value): Value {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${place}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}
