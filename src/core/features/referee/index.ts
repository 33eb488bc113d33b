import { hooks } from "../../foundry/hooks";
import { SYSTEM_ID } from "../../foundry/system";
import type { Feature } from "../../road/feature";
import { openRefereeScreen, toggleScreen } from "./screen";

interface SceneControls {
  tokens?: { tools: Record<string, object> };
}

function addSceneControl({ tokens }: SceneControls): void {
  if (!tokens || !game.user.isGM) return;
  tokens.tools.referee = {
    name: "referee",
    title: "DT.Referee.Title",
    icon: "fa-solid fa-chess-rook",
    order: Object.keys(tokens.tools).length,
    button: true,
    onChange: openRefereeScreen,
  };
}

/** The ways in to the referee screen. */
function registerReferee(): void {
  hooks.on("getSceneControlButtons", addSceneControl);
  game.keybindings.register(SYSTEM_ID, "referee", {
    name: "DT.Referee.Title",
    editable: [{ key: "KeyG" }],
    restricted: true,
    onDown() {
      void toggleScreen();
      return true;
    },
  });
}

export const referee: Feature = { init: registerReferee };
