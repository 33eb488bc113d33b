import { hooks } from "../../foundry/hooks";
import type { Feature } from "../../road/feature";
import { migrations } from "../../road/migration";
import { followLights } from "./light";
import { upgradeTokens } from "./prototypes";
import { onImportAdventure } from "./scenes";

export const map: Feature = {
  init() {
    migrations.push(upgradeTokens);
    followLights();
    hooks.on("importAdventure", onImportAdventure);
  },
};
