import { asSources, deepClone, type Source } from "../../shared/data";
import { COLLECTIONS, type Kind } from "../../shared/kinds";
import type { Written } from "../../shared/protocol";
import { Hooks } from "../core/hooks";
import { CONFIG, game } from "../core/state";
import { complain } from "../core/strict";
import { callIfDefined, getProperty } from "../core/utils";
import { fromPatch } from "../data/operators";
import type { Document } from "./document";

/** An unlinked token's actor counts as that token's child. */
export function siblingOf(kind: Kind, parent: Document | null | undefined, id: string): Document | undefined {
  if (!parent) return game.collections.get(kind)?.get(id);
  if (kind === "Actor") return (getProperty(parent, "actor") as Document | null) ?? undefined;
  return parent.getEmbeddedDocument(kind, id);
}

export function descend(from: Document | undefined, steps: string[]): Document | undefined {
  const [kind, id, ...rest] = steps;
  if (!id) return from;
  const child = siblingOf(kind as Kind, from, id);
  return child && descend(child, rest);
}

function lineage(document: Document | null | undefined): Document[] {
  return document ? [document, ...lineage(document.parent)] : [];
}

function change({ action, kind, data }: Written, parent: Document | undefined): Document[] {
  const find = (): Document[] => data.flatMap(({ _id }) => siblingOf(kind, parent, _id) ?? []);
  const found = find();
  const collection = game.collections.get(kind);
  const field = COLLECTIONS[kind];

  if (action === "update") for (const each of data) siblingOf(kind, parent, each._id)?._commit(each);
  else if (parent) {
    const ids = new Set(data.map(({ _id }) => _id));
    const others = asSources(parent._source[field]).filter(({ _id }) => !ids.has(_id));
    parent._source[field] = action === "create" ? [...others, ...deepClone(data)] : others;
  } else if (action === "create")
    for (const source of data) collection?.set(source._id, new CONFIG[kind].documentClass(source));
  else for (const { _id } of data) collection?.delete(_id);

  // A child's change reaches its parents' derived data, as far up as an actor.
  const above = kind === "Actor" ? [] : lineage(parent);
  (above.find(({ documentName }) => documentName === "Actor") ?? above.at(-1))?.reset();
  return action === "create" ? find() : found;
}

function changesSidebar({ action, kind, data }: Written): boolean {
  const listed = ["name", "img", "folder", "sort", "ownership"];
  return action !== "update" || kind === "Combat" || data.some((changes) => listed.some((key) => key in changes));
}

function logErrors(callback: () => unknown): void {
  try {
    callback();
  } catch (error) {
    complain(error);
  }
}

/** Applies a write that the server has accepted. This runs on every client. */
export function applyWritten(written: Written): Document[] {
  const { action, kind, parentUuid, userId, delta } = written;
  const parent = descend(undefined, parentUuid?.split(".") ?? []);
  const documents = change(written, parent);
  const above = lineage(parent);
  const token = above.find(({ documentName }) => documentName === "Token");
  if (token && delta) token._source.delta = delta;
  const top = above.at(-1);
  for (const root of top ? [top] : documents) callIfDefined(root, "_refreshTokens");

  const options = { ...written.options, parent: parent ?? null };
  const verb = `_on${action.charAt(0).toUpperCase()}${action.slice(1)}`;
  const data = written.data.map((each) => fromPatch(each) as Source);
  for (const [index, document] of documents.entries()) {
    const details = action === "delete" ? [] : [data[index]];
    logErrors(() => callIfDefined(document, verb, ...details, options, userId));
    Hooks.callAll(action + kind, document, ...(action === "update" ? details : []), options, userId);
  }
  const details = action === "delete" ? data.map(({ _id }) => _id) : data;
  for (const ancestor of above) {
    logErrors(() =>
      callIfDefined(
        ancestor,
        `${verb}DescendantDocuments`,
        parent,
        COLLECTIONS[kind],
        documents,
        details,
        options,
        userId,
      ),
    );
  }
  if (!parent && written.options.render !== false && changesSidebar(written)) game.collections.get(kind)?.render();
  return documents;
}
