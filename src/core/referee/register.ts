import { addDirectoryButtons } from "../creation/directory";
import { dropOnHotbar } from "../habits/hotbar";
import { registerLinks } from "../habits/links";
import { hooks } from "../hooks";
import { SYSTEM_ID } from "../system";
import { registerWelcome } from "../welcome/first-launch";
import { kits, type Kit } from "./kits";
import { openRefereeScreen } from "./tools";

// The writer answers this request whether or not it has opened a builder itself.
import "../creation/request";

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

/** Sets up the first launch, creation, the referee screen, the hotbar and roll links. Call in `init`. */
export function registerKits(definitions: Kit[]): void {
  kits.push(...definitions);
  registerLinks();
  registerWelcome();
  hooks.on("hotbarDrop", dropOnHotbar);
  hooks.on("renderActorDirectory", addDirectoryButtons);
  hooks.on("getSceneControlButtons", addSceneControl);
  game.keybindings.register(SYSTEM_ID, "referee", {
    name: "DT.Referee.Title",
    editable: [{ key: "KeyG" }],
    restricted: true,
    onDown() {
      void import("./screen").then(({ toggleScreen }) => toggleScreen());
      return true;
    },
  });
}
