import Handlebars from "handlebars";
import { deepClone, isData, randomID, type Data } from "../shared/data";
import type { Kind } from "../shared/kinds";
import { isNewerVersion } from "../shared/versions";
import { ActorSheetV2 } from "./apps/actor-sheet";
import { ApplicationV2, instances } from "./apps/application";
import { DialogV2 } from "./apps/dialog";
import { DocumentSheetV2, ItemSheetV2 } from "./apps/document-sheet";
import { DragDrop } from "./apps/drag-drop";
import { ActiveEffectConfig } from "./apps/effect-config";
import { FilePicker } from "./apps/file-picker";
import { FormDataExtended } from "./apps/form-data";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin";
import { HTMLProseMirrorElement } from "./apps/prose-mirror";
import { registerSheet, type SheetOptions } from "./apps/sheet-registry";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates";
import { TextEditor } from "./apps/text-editor";
import { canvas } from "./canvas/canvas";
import { Token } from "./canvas/token";
import { classesInUse } from "./config";
import { Collection } from "./core/collection";
import { CONST } from "./core/constants";
import { cleanHTML } from "./core/dom";
import { Hooks } from "./core/hooks";
import { i18n } from "./core/i18n";
import { CONFIG, game, ui, type SheetEntry } from "./core/state";
import { generation, strict } from "./core/strict";
import { Tour } from "./core/tours";
import {
  debounce,
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  mergeObject,
  setProperty,
} from "./core/utils";
import { watcher } from "./core/watcher";
import * as containers from "./data/containers";
import { DataField } from "./data/field";
import { localizeDataModel } from "./data/labels";
import { DataModel, TypeDataModel } from "./data/model";
import { ForcedDeletion, ForcedReplacement } from "./data/operators";
import * as scalars from "./data/scalars";
import { TERMS } from "./dice/compound-terms";
import { Roll } from "./dice/roll";
import { Die, RollTerm } from "./dice/terms";
import { ActiveEffectTypeDataModel } from "./documents/active-effect";
import { Document } from "./documents/document";
import { fromUuid, fromUuidSync } from "./documents/uuid";
import { ChatLog } from "./sidebar/chat-log";
import { CombatTracker } from "./sidebar/combat-tracker";
import { ActorDirectory } from "./sidebar/directories";

function strictTree(label: string, members: Data): Data {
  const entries = Object.entries(members).map(([key, value]) => {
    if (typeof value === "function") watcher?.watch(value);
    return [key, isData(value) ? strictTree(`${label}.${key}`, value) : value] as const;
  });
  return strict(label, Object.fromEntries(entries));
}

const documents = Object.fromEntries(classesInUse.map(([, Class]) => [Class.name, Class]));
const sheetsOf = (kind: Kind): Data => ({ registerSheet: registerSheet.bind(null, kind) });
const DocumentSheetConfig = {
  registerSheet: ({ documentName }: typeof Document, scope: string, cls: SheetEntry["cls"], options?: SheetOptions) =>
    registerSheet(documentName, scope, cls, options),
};

const foundry = {
  abstract: { DataModel, Document, TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig, FilePicker },
    elements: { HTMLProseMirrorElement },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    instances,
    sheets: { ActiveEffectConfig, ActorSheetV2, ItemSheetV2 },
    sidebar: { tabs: { ActorDirectory, ChatLog, CombatTracker } },
    ux: { DragDrop, FormDataExtended, TextEditor },
  },
  canvas: { placeables: { Token } },
  data: {
    fields: { DataField, ...scalars, ...containers },
    ...(generation === 14 && { ActiveEffectTypeDataModel, operators: { ForcedDeletion, ForcedReplacement } }),
  },
  dice: { Roll, terms: { ...TERMS, DiceTerm: Die, RollTerm } },
  documents: { ...documents, collections: { Actors: sheetsOf("Actor"), Items: sheetsOf("Item") } },
  helpers: { Localization: { localizeDataModel } },
  nue: { Tour },
  utils: {
    Collection,
    cleanHTML,
    debounce,
    deepClone,
    escapeHTML,
    expandObject,
    flattenObject,
    fromUuid,
    fromUuidSync,
    getProperty,
    hasProperty,
    isEmpty,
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
    ...{ CONFIG, game, ui, Handlebars, Roll, fromUuid, fromUuidSync },
    foundry: strictTree("foundry", foundry),
    CONST: strictTree("CONST", CONST),
    Hooks: strict("Hooks", Hooks),
    canvas: strict("canvas", canvas),
    getDocumentClass: (kind: Kind) => CONFIG[kind].documentClass,
    ...(generation === 14 && {
      _del: new ForcedDeletion(),
      _replace: (value: unknown) => new ForcedReplacement(value),
      _loc: i18n.localize.bind(i18n),
    }),
  };
  Object.assign(globalThis, globals);
  watcher?.watch(globalThis, Object.keys(globals));
}
