import { asSources, deepClone } from "../../shared/data";
import { COLLECTIONS } from "../../shared/kinds";
import type { Written } from "../../shared/protocol";
import { canvas } from "../canvas/canvas";
import { answerTo } from "../core/connection";
import { Hooks } from "../core/hooks";
import { callIfDefined } from "../core/reflection";
import { CONFIG, game } from "../core/state";
import { attempt } from "../core/strict";
import { fromPatch } from "../data/operators";
import type { Document } from "./document";
import { loaded, siblingOf } from "./uuid";

function lineage(document: Document | null | undefined): Document[] {
  return document ? [document, ...lineage(document.parent)] : [];
}

function change({ action, kind, data, options, pack }: Written, parent: Document | undefined): Document[] {
  const find = (): Document[] => data.flatMap(({ _id }) => siblingOf(kind, parent, _id, pack) ?? []);
  const found = find();
  const collection = pack ? game.packs.get(pack) : game.collections.get(kind);
  const field = COLLECTIONS[kind];

  if (action === "update") for (const each of data) siblingOf(kind, parent, each._id, pack)?._commit(each);
  else if (parent) {
    const ids = new Set(data.map(({ _id }) => _id));
    const others = asSources(parent._source[field]).filter(({ _id }) => !ids.has(_id));
    parent._source[field] = action === "create" ? [...others, ...deepClone(data)] : others;
  } else if (action === "create")
    for (const source of data) collection?.set(source._id, new CONFIG[kind].documentClass(source, { pack }));
  else for (const { _id } of data) collection?.delete(_id);

  if (parent && typeof options.combatTurn === "number") parent._source.turn = options.combatTurn;

  // A child's change reaches its parents' derived data, as far up as an actor.
  const above = kind === "Actor" ? [] : lineage(parent);
  (above.find(({ documentName }) => documentName === "Actor") ?? above.at(-1))?.reset();
  return action === "create" ? find() : found;
}

function changesSidebar({ action, kind, data }: Written): boolean {
  const listed = ["name", "img", "folder", "sort", "ownership", "active"];
  return action !== "update" || kind === "Combat" || data.some((changes) => listed.some((key) => key in changes));
}

/** Applies a write that the server has accepted. This runs on every client. */
export function applyWritten(written: Written): Document[] {
  const { action, kind, parentUuid, userId, delta } = written;
  const parent = parentUuid ? loaded(parentUuid) : undefined;
  answerTo(written.serial);
  if (written.pack) game.packs.get(written.pack)?._onWritten(written);
  if (parentUuid && !parent) return [];
  const documents = change(written, parent);
  const above = lineage(parent);
  const token = above.find(({ documentName }) => documentName === "Token");
  if (token && delta) token._source.delta = delta;
  const top = above.at(-1);
  for (const root of top ? [top] : documents) callIfDefined(root, "_refreshTokens");

  const options = { ...written.options, parent: parent ?? null };
  const verb = `_on${action.charAt(0).toUpperCase()}${action.slice(1)}`;
  const data = new Map(written.data.map((each) => [each._id, fromPatch(each)]));
  for (const document of documents) {
    const details = action === "delete" ? [] : [data.get(String(document.id))];
    attempt(() => callIfDefined(document, verb, ...details, options, userId));
    Hooks.callAll(action + kind, document, ...(action === "update" ? details : []), options, userId);
  }
  for (const ancestor of above) attempt(() => ancestor._onDescendantsChanged(written));
  if (!parent && written.options.render !== false && changesSidebar(written)) game.collections.get(kind)?.render();
  canvas._refresh();
  return documents;
}
