import { deepClone, isData, randomID, type Data } from "../shared/data";
import type { Kind } from "../shared/kinds";
import { isNewerVersion } from "../shared/versions";
import { ActorSheetV2 } from "./apps/actor-sheet";
import { ApplicationV2, instances } from "./apps/application";
import { DialogV2 } from "./apps/dialog";
import { ItemSheetV2 } from "./apps/document-sheet";
import { DragDrop } from "./apps/drag-drop";
import { FilePicker } from "./apps/file-picker";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin";
import { HTMLProseMirrorElement } from "./apps/prose-mirror";
import { registerSheet } from "./apps/sheet-registry";
import { loadTemplates, renderTemplate } from "./apps/templates";
import { TextEditor } from "./apps/text-editor";
import { DOCUMENT_CLASSES } from "./config";
import { CONST } from "./core/constants";
import { Hooks } from "./core/hooks";
import { CONFIG, game, ui } from "./core/state";
import { generation, strict } from "./core/strict";
import { Tour } from "./core/tours";
import { debounce, escapeHTML, expandObject, getProperty, mergeObject, setProperty } from "./core/utils";
import { watcher } from "./core/watcher";
import * as containers from "./data/containers";
import { DataModel, TypeDataModel } from "./data/model";
import { ForcedDeletion } from "./data/operators";
import * as scalars from "./data/scalars";
import { Roll } from "./dice/roll";
import { canvas } from "./documents/canvas";
import { Document } from "./documents/document";
import { fromUuid, fromUuidSync } from "./documents/uuid";
import { CombatTracker } from "./sidebar/combat-tracker";

function strictTree(label: string, members: Data): Data {
  const entries = Object.entries(members).map(([key, value]) => {
    if (typeof value === "function") watcher?.watch(value);
    return [key, isData(value) ? strictTree(`${label}.${key}`, value) : value] as const;
  });
  return strict(label, Object.fromEntries(entries));
}

const { Token: TokenDocument, ...named } = DOCUMENT_CLASSES;
const documents = { ...named, TokenDocument };
const sheetsOf = (kind: Kind): Data => ({ registerSheet: registerSheet.bind(null, kind) });

const foundry = {
  abstract: { DataModel, Document, TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, HandlebarsApplicationMixin },
    apps: { FilePicker },
    elements: { HTMLProseMirrorElement },
    handlebars: { loadTemplates, renderTemplate },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    sidebar: { tabs: { CombatTracker } },
    ux: { DragDrop, TextEditor },
  },
  data: { fields: { ...scalars, ...containers } },
  dice: { Roll },
  documents: { ...documents, collections: { Actors: sheetsOf("Actor"), Items: sheetsOf("Item") } },
  nue: { Tour },
  utils: {
    debounce,
    deepClone,
    escapeHTML,
    expandObject,
    getProperty,
    isNewerVersion,
    mergeObject,
    randomID,
    setProperty,
  },
};

/** Puts on the page everything that a system can reach, and no more. */
export function exposeGlobals(): void {
  const globals = {
    ...documents,
    ...{ CONFIG, Roll, canvas, fromUuid, fromUuidSync, game, ui },
    CONST: strictTree("CONST", CONST),
    Hooks: strict("Hooks", Hooks),
    foundry: strictTree("foundry", foundry),
    ...(generation === 14 && { _del: new ForcedDeletion() }),
  };
  Object.assign(globalThis, globals);
  watcher?.watch(globalThis, Object.keys(globals));
}
