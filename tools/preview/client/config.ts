import type { Kind } from "../shared/kinds";
import { MODES } from "./core/constants";
import { CONFIG } from "./core/state";
import { generation, strict } from "./core/strict";
import { Roll } from "./dice/roll";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./documents/active-effect";
import { Actor } from "./documents/actor";
import { Adventure } from "./documents/adventure";
import { ChatMessage } from "./documents/chat-message";
import { Combat } from "./documents/combat";
import { Combatant } from "./documents/combatant";
import type { Document } from "./documents/document";
import { Folder } from "./documents/folder";
import { Item } from "./documents/item";
import { JournalEntry, JournalEntryPage } from "./documents/journal";
import { Macro } from "./documents/macro";
import {
  AmbientLightDocument,
  DrawingDocument,
  NoteDocument,
  TileDocument,
  WallDocument,
} from "./documents/placeables";
import { RollTable, TableResult } from "./documents/roll-table";
import { Level, Scene } from "./documents/scene";
import { TokenDocument } from "./documents/token";
import { User } from "./documents/user";
import { ChatLog } from "./sidebar/chat-log";
import { CombatTracker } from "./sidebar/combat-tracker";

export const DOCUMENT_CLASSES = {
  ActiveEffect,
  Actor,
  Adventure,
  AmbientLight: AmbientLightDocument,
  ChatMessage,
  Combat,
  Combatant,
  Drawing: DrawingDocument,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Level,
  Macro,
  Note: NoteDocument,
  RollTable,
  Scene,
  TableResult,
  Tile: TileDocument,
  Token: TokenDocument,
  User,
  Wall: WallDocument,
} satisfies Record<Kind, typeof Document>;

/** Those that this generation has. */
export const classesInUse = Object.entries(DOCUMENT_CLASSES).filter(([kind]) => kind !== "Level" || generation === 14);

const EXTRAS: Partial<Record<string, object>> = {
  ActiveEffect: generation === 14 ? { dataModels: { base: ActiveEffectTypeDataModel } } : { legacyTransferral: false },
  Actor: { trackableAttributes: {} },
  ChatMessage: generation === 14 ? { modes: MODES.choices } : {},
  Combat: { initiative: { formula: null, decimals: 2 } },
};

/** Fills `CONFIG` with what it holds before any system has run. */
export function configure(): void {
  for (const [kind, documentClass] of classesInUse) {
    const common = {
      documentClass,
      dataModels: {},
      sheetClasses: {},
      typeLabels: {},
      typeIcons: {},
      compendiumIndexFields: [],
    };
    Object.assign(CONFIG, { [kind]: strict(`CONFIG.${kind}`, { ...common, ...EXTRAS[kind] }) });
  }
  Object.assign(CONFIG, {
    Dice: strict("CONFIG.Dice", {
      rolls: [Roll],
      randomUniform: Math.random,
      ...(generation === 13 && { rollModes: MODES.choices }),
    }),
    TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
    queries: {},
    sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
    specialStatusEffects: strict("CONFIG.specialStatusEffects", {
      DEFEATED: "dead",
      INVISIBLE: "invisible",
      BLIND: "blind",
      BURROW: "burrow",
      FLY: "fly",
    }),
    statusEffects: ["Dead", "Unconscious", "Sleep", "Prone", "Blind", "Invisible", "Fly", "Burrow"].map((name) => ({
      id: name.toLowerCase(),
      name,
      img: "icons/svg/skull.svg",
    })),
    ui: strict("CONFIG.ui", { chat: ChatLog, combat: CombatTracker }),
  });
}
