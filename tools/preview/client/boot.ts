import type { Source } from "../shared/data";
import { COLLECTIONS, KINDS, WORLD_KINDS, type Kind } from "../shared/kinds";
import { PACK_SETTING, type Welcome } from "../shared/protocol";
import { BUILDS } from "../shared/versions";
import { ActiveEffectConfig } from "./apps/effect-config";
import { registerSheet } from "./apps/sheet-registry";
import { AdventureImporter, JournalEntrySheet, MacroConfig, RollTableSheet } from "./apps/viewers";
import { canvas, hearActivity } from "./canvas/canvas";
import { Collection } from "./core/collection";
import { listen, packageSocket, releaseHeldEvents } from "./core/connection";
import { MODES } from "./core/constants";
import { Hooks } from "./core/hooks";
import { i18n, loadTranslations } from "./core/i18n";
import { keybindings } from "./core/keybindings";
import { Settings } from "./core/settings";
import { CONFIG, game, ui, worldCollections } from "./core/state";
import { generation, strict } from "./core/strict";
import { Tours } from "./core/tours";
import { localizeDataModel } from "./data/labels";
import { Combats, Scenes, Users, WorldCollection } from "./documents/collections";
import { CompendiumCollection } from "./documents/compendium";
import type { Document } from "./documents/document";
import { applyWritten } from "./documents/written";
import { runDrills } from "./inspections/drills";
import { renderInterface } from "./interface";
import { setTheme } from "./sidebar/players";

const OPTIONAL_IN_MANIFEST = [
  "api",
  "grid",
  "initiative",
  "packFolders",
  "primaryTokenAttribute",
  "secondaryTokenAttribute",
];

/** What a system can rely on during `init`: no documents, no translations and no interface yet. */
function prepareGame({ userId, system, modules, world }: Welcome): void {
  const typesOf = (kind: Kind): string[] => ["base", ...Object.keys(system.documentTypes?.[kind] ?? {})];
  Object.assign(game, {
    userId,
    system: strict("game.system", system, OPTIONAL_IN_MANIFEST),
    modules: new Collection(modules.map((module) => [module.id, { ...module, active: true }])),
    documentTypes: Object.fromEntries(KINDS.map((kind) => [kind, typesOf(kind)])),
    world: strict("game.world", { id: "preview", title: "Preview" }),
    release: strict("game.release", { generation, build: BUILDS[generation] }),
    version: `${generation}.${BUILDS[generation]}`,
    settings: new Settings(world.settings),
    socket: strict("game.socket", packageSocket),
    i18n: strict("game.i18n", i18n),
    keybindings: strict("game.keybindings", keybindings),
    tours: new Tours(),
  });
  for (const kind of KINDS)
    for (const type of typesOf(kind).slice(1)) CONFIG[kind].typeLabels[type] = `TYPES.${kind}.${type}`;

  game.settings.register("core", MODES.setting, { default: MODES.initial, onChange: () => ui.chat.render() });
  game.settings.register("core", "combatTrackerConfig", { scope: "world", default: { skipDefeated: false } });
  game.settings.register("core", PACK_SETTING, { scope: "world", default: {} });
  game.settings.register("core", "language", { default: "en" });
  game.settings.register("core", "previewTheme", {
    default: "dark",
    onChange: (theme) => {
      setTheme(String(theme));
    },
  });
  registerSheet("ActiveEffect", "core", ActiveEffectConfig);
  registerSheet("Adventure", "core", AdventureImporter);
  registerSheet("JournalEntry", "core", JournalEntrySheet);
  registerSheet("Macro", "core", MacroConfig, { types: ["script", "chat"] });
  registerSheet("RollTable", "core", RollTableSheet);
}

function collectionOf(kind: Kind, sources: Source[]): WorldCollection {
  if (kind === "User") return new Users(CONFIG.User.documentClass, sources);
  if (kind === "Scene") return new Scenes(CONFIG.Scene.documentClass, sources);
  if (kind === "Combat") return new Combats(CONFIG.Combat.documentClass, sources);
  return new WorldCollection<Document>(CONFIG[kind].documentClass, sources);
}

function buildDocuments({ userId, world, packs, activeUsers }: Welcome): void {
  game.packs = new Collection(packs.map((pack) => [pack.id, new CompendiumCollection(pack)]));
  for (const kind of WORLD_KINDS) {
    const collection = collectionOf(kind, world.documents[kind]);
    worldCollections.set(kind, collection);
    Object.assign(game, { [COLLECTIONS[kind]]: collection });
    if (kind === "User") Object.assign(game, { user: collection.get(userId) });
  }
  game.collections = new Collection(worldCollections);
  for (const user of game.users) user.active = activeUsers.includes(String(user.id));
  Object.defineProperty(game, "combat", { get: () => game.combats.viewed });
  game._documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

function followTheTable(): void {
  listen("written", applyWritten);
  listen("activity", hearActivity);
  listen("presence", ({ userId, active }) => {
    const user = game.users.get(userId);
    if (!user || user.active === active) return;
    user.active = active;
    if (!active) hearActivity({ userId, sceneId: null, targets: [] });
    void ui.players.render();
    Hooks.callAll("userConnected", user, active);
  });
  releaseHeldEvents();
}

export async function boot(welcome: Welcome): Promise<void> {
  prepareGame(welcome);
  Hooks.callAll("init");

  const packages = [welcome.system, ...welcome.modules];
  await loadTranslations(String(game.settings.get("core", "language")), (wanted) =>
    packages.flatMap(({ id, languages = [] }, index) =>
      languages
        .filter(({ lang }) => lang === wanted)
        .map(({ path }) => `${index === 0 ? "systems" : "modules"}/${id}/${path}`),
    ),
  );
  for (const Model of KINDS.flatMap((kind) => Object.values(CONFIG[kind].dataModels)))
    if (Model) localizeDataModel(Model);
  Hooks.callAll("i18nInit");

  buildDocuments(welcome);
  Hooks.callAll("setup");
  runDrills();
  await renderInterface();
  await canvas.draw(game.scenes.active ?? null);
  followTheTable();
  game.ready = true;
  Hooks.callAll("ready");
}
