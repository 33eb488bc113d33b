import { games, type DocumentType } from "../foundry/games";
import { SYSTEM_ID } from "../foundry/system";
import { CardData } from "../road/cards/card";
import { SystemActiveEffect } from "./active-effect";
import { SystemActor } from "./actor";
import { SystemChatMessage } from "./chat-message";
import { SystemCombat } from "./combat";
import { SystemCombatant } from "./combatant";
import { SystemItem } from "./item";

interface Registry {
  models: object;
  sheets: { registerSheet(scope: string, sheet: unknown, options: object): void };
}

function registerTypes(types: Record<string, DocumentType>, { models, sheets }: Registry): void {
  const entries = Object.entries(types);
  for (const [type, { model }] of entries) Object.assign(models, { [type]: model });
  // A sheet is registered once, with every type that shares it.
  for (const sheet of new Set(entries.map(([, type]) => type.sheet))) {
    const served = entries.filter(([, type]) => type.sheet === sheet).map(([name]) => name);
    sheets.registerSheet(SYSTEM_ID, sheet, { types: served, makeDefault: true, label: "DT.Sheet.Label" });
  }
}

/** Hands Foundry our document classes, and each game's types, sheets and rolls. Call in `init`. */
export function registerDocuments(): void {
  CONFIG.Actor.documentClass = SystemActor;
  CONFIG.Item.documentClass = SystemItem;
  CONFIG.ActiveEffect.documentClass = SystemActiveEffect;
  CONFIG.ChatMessage.documentClass = SystemChatMessage;
  Object.assign(CONFIG.Combat, { documentClass: SystemCombat });
  Object.assign(CONFIG.Combatant, { documentClass: SystemCombatant });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardData });
  Object.assign(CONFIG.ActiveEffect, { legacyTransferral: false });

  const { Actors, Items } = foundry.documents.collections;
  for (const { actors, items, rolls } of games) {
    registerTypes(actors, { models: CONFIG.Actor.dataModels, sheets: Actors });
    registerTypes(items, { models: CONFIG.Item.dataModels, sheets: Items });
    for (const [type, { bar }] of Object.entries(actors)) {
      Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: [bar], value: [] } });
    }
    // Entry 0 serves `/roll`, so ours go after it.
    const known: unknown[] = CONFIG.Dice.rolls;
    known.push(...rolls);
  }
}
