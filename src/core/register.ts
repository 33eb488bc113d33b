import { followDocuments } from "./cards/follow";
import { registerStatuses } from "./conditions";
import { addDirectoryButtons } from "./creation/directory";
import { registerDocuments } from "./documents/register";
import { registerFights } from "./fights/register";
import { registerFormat, worldIsNewer } from "./format";
import { games, type Game } from "./games";
import { hooks } from "./hooks";
import { dropOnHotbar } from "./hotbar/drop";
import { registerLinks } from "./links/register";
import { registerReferee } from "./referee/register";
import { offeredGames, registerSettings } from "./settings";
import { started } from "./start-up";
import { template } from "./system";
import { registerWelcome } from "./welcome/first-launch";
import { loadSharedParts } from "./windows/window";
import { joinElection } from "./writer/election";
import { serveRequests } from "./writer/requests";

// The writer answers this request whether or not it has opened a builder itself.
import "./creation/request";

/** Everything that must be in place before the world loads. */
export function init(definitions: Game[]): void {
  games.push(...definitions);
  registerFormat();
  registerSettings();
  registerDocuments();
  registerStatuses();
  registerFights();
  registerLinks();
  registerReferee();
  registerWelcome();
  hooks.on("hotbarDrop", dropOnHotbar);
  hooks.on("renderActorDirectory", addDirectoryButtons);
  for (const definition of games) definition.init();
  void started.then(followDocuments);
}

export function ready(): void {
  warmUp();
  if (worldIsNewer()) return;
  joinElection();
  serveRequests();
}

/** Fetches what a first click needs, now that nothing waits for it. */
function warmUp(): void {
  for (const { load } of offeredGames()) void load.actions();
  void foundry.applications.handlebars.loadTemplates([template("core/card")]);
  void loadSharedParts();
}
