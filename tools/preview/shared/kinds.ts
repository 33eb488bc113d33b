import { asData, asSources, deepClone, patch, type Data, type Source } from "./data";

export const WORLD_KINDS = [
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "RollTable",
  "ChatMessage",
] as const;
export type WorldKind = (typeof WORLD_KINDS)[number];
export type Kind = keyof typeof COLLECTIONS;

/** The name of the collection that holds each kind of document, in the world or in a parent. */
export const COLLECTIONS = {
  ActiveEffect: "effects",
  Actor: "actors",
  Adventure: "adventures",
  AmbientLight: "lights",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Drawing: "drawings",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Level: "levels",
  Macro: "macros",
  Note: "notes",
  RollTable: "tables",
  Scene: "scenes",
  TableResult: "results",
  Tile: "tiles",
  Token: "tokens",
  User: "users",
  Wall: "walls",
} as const;

const EMBEDDED: Partial<Record<Kind, Kind[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Combat: ["Combatant"],
  Item: ["ActiveEffect"],
  JournalEntry: ["JournalEntryPage"],
  RollTable: ["TableResult"],
  Scene: ["Level", "Token", "Wall", "AmbientLight", "Note", "Tile", "Drawing"],
};

/** The kinds that both generations have. */
export const KINDS = Object.keys(COLLECTIONS)
  .filter(isKind)
  .filter((kind) => kind !== "Level");

export function isKind(name: unknown): name is Kind {
  return typeof name === "string" && Object.hasOwn(COLLECTIONS, name);
}

export function embeddedKinds(kind: Kind): Kind[] {
  return EMBEDDED[kind] ?? [];
}

const INDEX_FIELDS = ["name", "img", "type", "sort", "folder"];

/** What a compendium's index holds of a document, or of a change to one. */
export function indexEntry(source: Source): Source {
  return {
    ...Object.fromEntries(Object.entries(source).filter(([key]) => INDEX_FIELDS.includes(key))),
    _id: source._id,
  };
}

/** Like `patch`, but a list of embedded documents merges by id. */
export function patchDocument(kind: Kind, source: Data, changes: Data): Data {
  const own = { ...changes };
  for (const child of embeddedKinds(kind)) {
    const field = COLLECTIONS[child];
    if (!(field in own)) continue;
    const children = asSources(source[field]);
    for (const change of asSources(own[field])) {
      const existing = children.find(({ _id }) => _id === change._id);
      if (existing) patchDocument(child, existing, change);
      else children.push(deepClone(change));
    }
    source[field] = children;
    Reflect.deleteProperty(own, field);
  }
  return patch(source, own);
}

/** An unlinked token's actor: its base actor under the token's own changes. Embedded documents are overridden whole. */
export function applyDelta(base: Data, delta: unknown): Source {
  const { items, effects, ...own } = asData(delta);
  const actor = patch(deepClone(base), own);
  for (const [field, overrides] of Object.entries({ items, effects })) {
    const byId = new Map(
      [...asSources(actor[field]), ...deepClone(asSources(overrides))].map((each) => [each._id, each]),
    );
    actor[field] = [...byId.values()].filter((each) => !each._tombstone);
  }
  return { ...actor, _id: String(base._id) };
}
