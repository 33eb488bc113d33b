import { worldIsNewer } from "../format";
import { politely } from "../refusal";
import { SYSTEM_ID } from "../system";
import { registerTour } from "./tour";

// Its card must be readable in every later session.
import "./card";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "dogs-and-toads.welcomed": boolean;
  }
}

/** Offers a GM the choice of game, and then posts the welcome card. */
export function openWelcome(): Promise<unknown> {
  return politely(async () => (await import("./choice")).openChoice());
}

export function registerWelcome(): void {
  game.settings.register(SYSTEM_ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  Hooks.once("ready", () => {
    if (!game.user.isGM) return;
    registerTour();
    // A GM who closed the window and began anyway is not asked again.
    const fresh = !game.settings.get(SYSTEM_ID, "welcomed") && !game.actors.size;
    if (fresh && game.user.isActiveGM && !worldIsNewer()) void openWelcome();
  });
}
