import { updateDocument } from "../../foundry/access";
import { games, type Game } from "../../foundry/games";
import { levelOf } from "../../foundry/generation";
import { refuse } from "../../foundry/refusal";
import { decorate } from "./decorate";

/** A client whose canvas is switched off never draws a scene. */
const LONGEST_DRAW_MS = 10_000;

async function untilDrawn(): Promise<void> {
  if (!game.scenes.viewed || canvas.ready) return;
  await new Promise((resolve) => {
    Hooks.once("canvasReady", () => void setTimeout(resolve));
    setTimeout(resolve, LONGEST_DRAW_MS);
  });
}

/** Shows a scene to this user alone, once the last one has loaded. */
export async function viewScene(scene: Scene.Implementation): Promise<void> {
  await untilDrawn();
  await scene.view();
  await untilDrawn();
}

/** Our scenes are packed in v13's shape, whose picture v14 may drop. It is named like the thumbnail, which stays. */
async function restorePicture(scene: Scene.Implementation): Promise<void> {
  const level = levelOf(scene);
  if (!level || level.background.src) return;
  await updateDocument(level, { "background.src": scene.thumb?.replace("-thumb.", ".") });
}

function packedScenes(adventure: Adventure.Implementation): Scene.Source[] {
  return adventure.toObject().scenes;
}

/**
 * The GM is shown the map. Players would see nothing there until they have tokens,
 * so they wait on the landing scene, unless they were on another already.
 */
async function openAdventure(adventure: Adventure.Implementation, { landing }: Game): Promise<void> {
  const scenes = packedScenes(adventure).flatMap(({ _id }) => game.scenes.get(_id ?? "") ?? []);
  for (const scene of scenes) await restorePicture(scene);
  if (!game.scenes.active) await game.scenes.get(landing)?.activate();
  const map = scenes.find(({ id }) => id !== landing);
  if (map) await viewScene(map);
}

export function onImportAdventure(adventure: Adventure.Implementation): void {
  const definition = games.find((each) => each.adventure === adventure.uuid);
  if (definition) void decorate(() => openAdventure(adventure, definition));
}

/** Takes a game's landing scene out of its adventure, if the world lacks it, and brings everyone to it. */
export async function openLanding({ adventure, landing }: Game): Promise<void> {
  const packed: unknown = await fromUuid(adventure);
  const data = packed instanceof Adventure && packedScenes(packed).find(({ _id }) => _id === landing);
  if (!data) refuse("DT.Refusal.Gone");
  const scene = game.scenes.get(landing) ?? (await Scene.create({ ...data, folder: null }, { keepId: true }));
  if (!scene) refuse("DT.Refusal.Failed");
  await restorePicture(scene);
  await scene.activate();
}
