import { asData, asSources, isData, randomID, type Data, type Source } from "../../shared/data";
import type { Kind } from "../../shared/kinds";
import type { Write } from "../../shared/protocol";
import { ask } from "../core/connection";
import { cleanHTML } from "../core/dom";
import { Hooks } from "../core/hooks";
import { callIfDefined } from "../core/reflection";
import { CONFIG, game, ui } from "../core/state";
import { complain, generation, refuse } from "../core/strict";
import { expandObject, getProperty, isEmpty, setProperty } from "../core/utils";
import { DataModel } from "../data/model";
import { fromPatch, toPatch } from "../data/operators";
import type { Document } from "./document";
import { siblingOf } from "./uuid";
import { applyWritten } from "./written";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

/** Foundry logs invalid data and goes on without it. */
function unlessInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    complain(error);
    ui.notifications.error(String(error));
    return undefined;
  }
}

/** Foundry's server does this; ours has no DOM to do it with. */
function sanitise(document: Document, data: Data): Data {
  const declared =
    game.system.documentTypes?.[document.documentName]?.[String(document._source.type)]?.htmlFields ?? [];
  for (const path of ["content", "flavor", "description", ...declared.map((each) => `system.${each}`)]) {
    const html = getProperty(data, path);
    if (typeof html === "string" && html.includes("<")) setProperty(data, path, cleanHTML(html));
  }
  return data;
}

/** The same keys as a patch, with their values as the schema cleaned them. */
function asCleaned(changes: Data, cleaned: Data): Data {
  const kept = Object.entries(changes).filter(([key]) => key in cleaned || /^[-=]=/.test(key));
  return Object.fromEntries(
    kept.map(([key, value]) => {
      if (!(key in cleaned) || asSources(value).some((each) => isData(each) && "_id" in each)) return [key, value];
      return [key, isData(value) && isData(cleaned[key]) ? asCleaned(value, asData(cleaned[key])) : cleaned[key]];
    }),
  );
}

async function send(
  action: Write["action"],
  kind: Kind,
  data: Source[],
  { parent, pack, ...options }: Operation,
): Promise<Document[]> {
  if (pack && game.packs.get(pack)?.locked) refuse(`The compendium ${pack} is locked.`);
  if (data.length === 0) return [];
  const write = { action, kind, data, options, parentUuid: parent?.uuid ?? null, ...(pack && { pack }) };
  if (kind === "Combatant") options.combatTurn = callIfDefined(parent, "_turnAfter", write);
  return applyWritten(await ask("write", write));
}

function existing(kind: Kind, id: unknown, { parent, pack }: Operation): Document {
  return siblingOf(kind, parent, String(id), pack) ?? refuse(`${kind} "${String(id)}" does not exist!`);
}

export async function createDocuments(kind: Kind, list: Data[], given: Operation): Promise<Document[]> {
  const operation: Operation = { render: true, ...given };
  const accepted: Source[] = [];
  for (const each of list) {
    const data = each instanceof DataModel ? each.toObject() : expandObject(each);
    if (!operation.keepId) delete data._id;
    const document = unlessInvalid(
      () => new CONFIG[kind].documentClass(data, { parent: operation.parent, pack: operation.pack }),
    );
    if (!document || (await document._preCreate(data, operation, game.user)) === false) continue;
    if (!operation.noHook && !Hooks.call(`preCreate${kind}`, document, data, operation, game.userId)) continue;
    accepted.push({ ...sanitise(document, document.toObject()), _id: document.id ?? randomID() });
  }
  return send("create", kind, accepted, operation);
}

export async function updateDocuments(kind: Kind, updates: Data[], given: Operation): Promise<Document[]> {
  const operation: Operation = { diff: true, recursive: true, render: true, ...given };
  if (!operation.recursive) refuse("Updates that are not recursive are not in the preview host.");
  const accepted: Source[] = [];
  for (const update of updates) {
    const document = existing(kind, update._id, operation);
    const clean = (changes: Data): Data => asCleaned(changes, document._sourceAfter(changes));
    // v14 cleans changes before `_preUpdate` sees them, and v13 afterwards.
    const changes = generation === 14 ? fromPatch(clean(toPatch(update))) : toPatch(update);
    if ((await document._preUpdate(changes, operation, game.user)) === false) continue;
    if (!operation.noHook && !Hooks.call(`preUpdate${kind}`, document, changes, operation, game.userId)) continue;
    const changed = unlessInvalid(() => document._changesFrom(toPatch(changes)));
    if (!changed || (operation.diff && isEmpty(changed))) continue;
    accepted.push({
      ...sanitise(document, operation.diff ? changed : clean(toPatch(changes))),
      _id: String(document.id),
    });
  }
  return send("update", kind, accepted, operation);
}

export async function deleteDocuments(kind: Kind, ids: string[], given: Operation): Promise<Document[]> {
  const operation: Operation = { render: true, ...given };
  const accepted: Source[] = [];
  for (const _id of ids) {
    const document = existing(kind, _id, operation);
    if ((await document._preDelete(operation, game.user)) === false) continue;
    if (operation.noHook || Hooks.call(`preDelete${kind}`, document, operation, game.userId)) accepted.push({ _id });
  }
  return send("delete", kind, accepted, operation);
}
