import { instances } from "./apps/application";
import { setDragData } from "./apps/drag-drop";
import { Notifications } from "./apps/notifications";
import { TooltipManager } from "./apps/tooltips";
import { Board } from "./canvas/board";
import { canvas } from "./canvas/canvas";
import { listenToBoard } from "./canvas/gestures";
import { SceneNavigation } from "./canvas/navigation";
import { closed } from "./core/connection";
import { closest } from "./core/dom";
import { CONFIG, game, ui } from "./core/state";
import { generation } from "./core/strict";
import { inspectLinkedStyles, inspectSelectors } from "./inspections/styles";
import { CompendiumDirectory } from "./sidebar/compendium";
import { ActorDirectory, ItemDirectory, JournalDirectory, RollTableDirectory } from "./sidebar/directories";
import { Hotbar } from "./sidebar/hotbar";
import { openDocument } from "./sidebar/listing";
import { Players, setTheme } from "./sidebar/players";
import { SceneControls } from "./sidebar/scene-controls";
import { SettingsTab } from "./sidebar/settings";
import { sidebar } from "./sidebar/sidebar";

function listenToPage(): void {
  document.body.addEventListener("click", (event) => {
    const { uuid, formula } = closest(event, "a[data-link], a.inline-roll")?.dataset ?? {};
    if (uuid) void openDocument(uuid);
    if (formula) void ui.chat.processMessage(`/r ${formula}`);
  });
  document.body.addEventListener("dragstart", (event) => {
    const { uuid, type } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) setDragData(event, { type, uuid });
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || closest(event, "input, select, textarea, [contenteditable]")) return;
    for (const app of instances.values()) if (app.hasFrame) void app.close();
  });
  document.addEventListener("load", inspectLinkedStyles, { capture: true });
  void closed.then(() =>
    ui.notifications.error("The preview has stopped. Start it again and reload.", { permanent: true }),
  );
}

export async function renderInterface(): Promise<void> {
  document.title = `${game.system.title} (preview)`;
  setTheme(String(game.settings.get("core", "previewTheme")));
  const parts = {
    chat: new CONFIG.ui.chat(),
    combat: new CONFIG.ui.combat(),
    actors: new ActorDirectory(),
    items: new ItemDirectory(),
    journal: new JournalDirectory(),
    tables: new RollTableDirectory(),
    compendium: new CompendiumDirectory(),
    settings: new SettingsTab(),
    players: new Players(),
    controls: new SceneControls(),
    nav: new SceneNavigation(),
    hotbar: new Hotbar(),
  };
  Object.assign(ui, parts, { sidebar, notifications: new Notifications() });
  Object.assign(game, { tooltip: new TooltipManager() });
  game.combats.apps.push(parts.combat);
  game.scenes.apps.push(parts.nav);
  listenToPage();
  inspectSelectors();
  const board = (canvas._painter = new Board());
  document.body.append(board.element);
  listenToBoard(board);
  board.refresh();
  await sidebar.render({ force: true });
  const drawn = Promise.all(Object.values(parts).map((part) => part.render({ force: true })));
  // Foundry starts to draw before `ready`, and may or may not wait. A system must bear either, so each generation takes one.
  if (generation === 14) await drawn;
}
