import { games, type Game } from "./games";
import { noteSettingChanged } from "./hooks";
import { refuse } from "./refusal";
import { SYSTEM_ID } from "./system";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "dogs-and-toads.games": string;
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
    choices: Object.fromEntries(["both", ...games.map(({ id }) => id)].map((id) => [id, `DT.Game.${id}`])),
    default: "both",
    onChange() {
      noteSettingChanged();
      void ui.actors.render();
    },
  });
  game.settings.register(SYSTEM_ID, "gmApproves", {
    name: "DT.Settings.GmApproves.Name",
    hint: "DT.Settings.GmApproves.Hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
    onChange: noteSettingChanged,
  });
}

/** The games that creation dialogs and tools offer in this world. */
export function offeredGames(): Game[] {
  const chosen = game.settings.get(SYSTEM_ID, "games");
  return games.filter(({ id }) => chosen === "both" || chosen === id);
}

export function offeredGame(id: unknown): Game {
  return offeredGames().find((each) => each.id === id) ?? refuse("DT.Create.NotOffered", { game: String(id) });
}

export function gmApproves(): boolean {
  return game.settings.get(SYSTEM_ID, "gmApproves");
}
