import { hooks } from "../../foundry/hooks";
import { followConditions } from "../../road/conditions";
import type { Feature } from "../../road/feature";
import { migrations } from "../../road/migration";
import { followLights } from "./light";
import { upgradeTokens } from "./prototypes";
import { onImportAdventure } from "./scenes";

export const map: Feature = {
  init() {
    migrations.push(upgradeTokens);
    followLights();
    // Its actor may have become a base actor by this.
    hooks.on("createToken", ({ actorId }: TokenDocument.Stored, _: object, userId: string) => {
      const actor = game.actors.get(actorId ?? "");
      if (actor) followConditions(actor, userId);
    });
    hooks.on("importAdventure", onImportAdventure);
  },
};
