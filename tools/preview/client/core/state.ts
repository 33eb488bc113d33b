import type { Data } from "../../shared/data";
import type { Kind } from "../../shared/kinds";
import type { Manifest } from "../../shared/protocol";
import type { ApplicationV2 } from "../apps/application";
import type { Notifications } from "../apps/notifications";
import type { Enricher } from "../apps/text-editor";
import type { DOCUMENT_CLASSES } from "../config";
import type { TypeDataModel } from "../data/model";
import type { Roll } from "../dice/roll";
import type { Actor } from "../documents/actor";
import type { ChatMessage } from "../documents/chat-message";
import type { Combats, Scenes, Users, WorldCollection } from "../documents/collections";
import type { CompendiumCollection } from "../documents/compendium";
import type { Folder } from "../documents/folder";
import type { Item } from "../documents/item";
import type { JournalEntry } from "../documents/journal";
import type { Macro } from "../documents/macro";
import type { User } from "../documents/user";
import type { ChatLog } from "../sidebar/chat-log";
import type { CombatTracker } from "../sidebar/combat-tracker";
import type { Collection } from "./collection";
import type { Settings } from "./settings";
import { strict } from "./strict";

export interface SheetEntry {
  id: string;
  cls: new (options: Data) => ApplicationV2;
  default: boolean;
}

interface DocumentConfig<Class> {
  documentClass: Class;
  dataModels: Record<string, typeof TypeDataModel | undefined>;
  sheetClasses: Record<string, Record<string, SheetEntry> | undefined>;
  typeLabels: Record<string, string>;
  compendiumIndexFields: string[];
}

type DocumentConfigs = { [Each in Kind]: DocumentConfig<(typeof DOCUMENT_CLASSES)[Each]> };

export interface StatusEffect extends Data {
  id: string;
  name: string;
}

export interface Config extends DocumentConfigs {
  Combat: DocumentConfigs["Combat"] & { initiative: { formula: string | null } };
  Dice: { rolls: (typeof Roll)[]; randomUniform: () => number };
  TextEditor: { enrichers: Enricher[] };
  specialStatusEffects: { DEFEATED: string; INVISIBLE: string };
  statusEffects: StatusEffect[];
  ui: { chat: typeof ChatLog; combat: typeof CombatTracker };
}

export interface Game {
  ready: boolean;
  _documentsReady: boolean;
  userId: string;
  user: User;
  system: Manifest;
  modules: Collection<Manifest & { active: boolean }>;
  documentTypes: Record<Kind, string[]>;
  settings: Settings;
  collections: Collection<WorldCollection>;
  packs: Collection<CompendiumCollection>;
  actors: WorldCollection<Actor>;
  combats: Combats;
  folders: WorldCollection<Folder>;
  items: WorldCollection<Item>;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  messages: WorldCollection<ChatMessage>;
  scenes: Scenes;
  users: Users;
}

export interface UI {
  notifications: Notifications;
  chat: ChatLog;
  combat: CombatTracker;
  hotbar: ApplicationV2;
  players: ApplicationV2;
  controls: ApplicationV2;
}

/** Modules add these to `game`, so a system may look for them. */
const MODULE_MEMBERS = ["dice3d", "itempiles", "babele"];

// Filled in by `boot`. They live apart from it so that every file can import them without a cycle.
export const game = strict("game", { ready: false, _documentsReady: false }, MODULE_MEMBERS) as Game;
/** What `game.collections` holds, for the host's own frequent look-ups, which need no guard. */
export const worldCollections = new Map<string, WorldCollection>();
export const ui = strict("ui", {}) as UI;
export const CONFIG = strict("CONFIG", {}) as Config;
