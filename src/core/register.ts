import { CardData } from "./cards/card";
import { followDocuments } from "./cards/follow";
import { registerStatuses } from "./conditions";
import { SystemActiveEffect } from "./documents/active-effect";
import { SystemActor } from "./documents/actor";
import { SystemChatMessage } from "./documents/chat-message";
import { SystemItem } from "./documents/item";
import { registerFormat, worldIsNewer } from "./format";
import { games, type DocumentType, type Game } from "./games";
import { offeredGames, registerSettings } from "./settings";
import { loadWindowKit } from "./sheets/window";
import { SYSTEM_ID, template } from "./system";
import { joinElection } from "./writer/election";
import { serveRequests } from "./writer/requests";

/** Everything that documents need before the world loads. */
export function init(definitions: Game[]): void {
  registerFormat();
  games.push(...definitions);
  CONFIG.Actor.documentClass = SystemActor;
  CONFIG.Item.documentClass = SystemItem;
  CONFIG.ActiveEffect.documentClass = SystemActiveEffect;
  CONFIG.ChatMessage.documentClass = SystemChatMessage;
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardData });
  Object.assign(CONFIG.ActiveEffect, { legacyTransferral: false });
  registerSettings();
  registerStatuses();
  for (const definition of definitions) registerGame(definition);
}

export function ready(): void {
  followDocuments();
  warmUp();
  if (worldIsNewer()) return;
  joinElection();
  serveRequests();
}

/** Fetches what a first click needs, now that nothing waits for it. */
function warmUp(): void {
  for (const offered of offeredGames()) void offered.loadActions();
  void foundry.applications.handlebars.loadTemplates([template("core/card")]);
  void loadWindowKit();
}

interface Kind {
  types: Record<string, DocumentType>;
  models: object;
  sheets: { registerSheet(scope: string, sheet: unknown, options: object): void };
}

function registerGame(definition: Game): void {
  const { Actors, Items } = foundry.documents.collections;
  const kinds: Kind[] = [
    { types: definition.actors, models: CONFIG.Actor.dataModels, sheets: Actors },
    { types: definition.items, models: CONFIG.Item.dataModels, sheets: Items },
  ];
  for (const { types, models, sheets } of kinds) {
    const entries = Object.entries(types);
    for (const [type, { model }] of entries) Object.assign(models, { [type]: model });
    // A sheet is registered once, with every type that shares it.
    for (const sheet of new Set(entries.map(([, type]) => type.sheet))) {
      const served = entries.filter(([, type]) => type.sheet === sheet).map(([name]) => name);
      sheets.registerSheet(SYSTEM_ID, sheet, { types: served, makeDefault: true, label: "DT.Sheet.Label" });
    }
  }
  for (const [type, { bar }] of Object.entries(definition.actors)) {
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: [bar], value: [] } });
  }
  // Entry 0 serves `/roll`, so ours go after it.
  CONFIG.Dice.rolls.push(...(definition.rolls as never[]));
  definition.init?.();
}
