import { games, type Game, type GameId } from "./games";
import { SYSTEM_ID } from "./system";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "dogs-and-toads.games": GameId | "both";
    "dogs-and-toads.gmApproves": boolean;
  }
}

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "games", {
    name: "DT.Settings.Games.Name",
    hint: "DT.Settings.Games.Hint",
    scope: "world",
    config: true,
    type: String,
    choices: { both: "DT.Game.both", dogs: "DT.Game.dogs", toads: "DT.Game.toads" },
    default: "both",
    onChange: () => void ui.actors.render(),
  });
  game.settings.register(SYSTEM_ID, "gmApproves", {
    name: "DT.Settings.GmApproves.Name",
    hint: "DT.Settings.GmApproves.Hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
}

/** The games that creation dialogs and tools offer in this world. */
export function offeredGames(): Game[] {
  const chosen = game.settings.get(SYSTEM_ID, "games");
  return games.filter(({ id }) => chosen === "both" || chosen === id);
}

export function gmApproves(): boolean {
  return game.settings.get(SYSTEM_ID, "gmApproves");
}
