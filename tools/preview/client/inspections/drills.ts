import { KINDS } from "../../shared/kinds";
import { CONFIG } from "../core/state";
import { attempt, complain } from "../core/strict";

/** Hands the system, at every start, the odd data that Foundry would hand it only some day. Nothing is saved. */
export function runDrills(): void {
  // An update is migrated too, and may hold any part of the data.
  for (const Model of KINDS.flatMap((kind) => Object.values(CONFIG[kind].dataModels)))
    attempt(() => Model?.migrateData({}));
  // A creation dialog can be submitted with no type.
  for (const { documentClass } of [CONFIG.Actor, CONFIG.Item])
    attempt(() => documentClass.getDefaultArtwork({ name: "Drill" }));
  // A combatant needs neither an actor nor a token.
  attempt(() => new CONFIG.Combat.documentClass({ round: 1, turn: 0, combatants: [{ name: "A" }, { name: "B" }] }));

  const statusIds = CONFIG.statusEffects.map(({ id }) => id);
  if (new Set(statusIds).size < statusIds.length)
    complain("A status id is registered twice, so v14 would draw no scene.");
}
