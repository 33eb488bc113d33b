import { CardData } from "./cards/card";
import { followDocuments } from "./cards/draw";
import { registerStatuses } from "./conditions";
import { SystemActor } from "./documents/actor";
import { SystemChatMessage } from "./documents/chat-message";
import { SystemItem } from "./documents/item";
import { games, type Game } from "./games";
import { registerSettings } from "./settings";
import { SYSTEM_ID } from "./system";
import { joinElection } from "./writer/election";
import { serveRequests } from "./writer/requests";

/** Everything that documents need before the world loads. */
export function init(definitions: Game[]): void {
  games.push(...definitions);
  CONFIG.Actor.documentClass = SystemActor;
  CONFIG.Item.documentClass = SystemItem;
  CONFIG.ChatMessage.documentClass = SystemChatMessage;
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardData });
  Object.assign(CONFIG.ActiveEffect, { legacyTransferral: false });
  registerSettings();
  registerStatuses();
  for (const definition of definitions) registerGame(definition);
}

export function ready(): void {
  joinElection();
  serveRequests();
  followDocuments();
}

function registerGame(definition: Game): void {
  const { Actors, Items } = foundry.documents.collections;
  const kinds = [
    { types: definition.actors, models: CONFIG.Actor.dataModels, sheets: Actors },
    { types: definition.items, models: CONFIG.Item.dataModels, sheets: Items },
  ];
  for (const { types, models, sheets } of kinds) {
    for (const [type, { model, sheet }] of Object.entries(types)) {
      Object.assign(models, { [type]: model });
      const shared = Object.keys(types).filter((other) => types[other]?.sheet === sheet);
      sheets.registerSheet(SYSTEM_ID, sheet as never, { types: shared, makeDefault: true, label: "DT.Sheet.Label" });
    }
  }
  for (const [type, { bar }] of Object.entries(definition.actors)) {
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: [bar], value: [] } });
  }
  // Entry 0 serves `/roll`, so ours go after it.
  CONFIG.Dice.rolls.push(...(definition.rolls as never[]));
  definition.init?.();
}
