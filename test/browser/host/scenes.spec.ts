import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { write } from "../../../tools/files";
import { button, createActor, expect, openSheet, test } from "../support";
import { createScene, dropActor } from "../support/map";
import { workerPath } from "../support/output";

const MODULE = workerPath("atlas");
const [ADVENTURE, SCENE, ACTOR] = ["adventure", "scene", "actor"].map((name) => name.padEnd(16, "0"));
const PICTURE = "icons/svg/cave.svg";

test.use({ system: "test/browser/host/probe", modules: [MODULE] });

test.beforeAll(async () => {
  const _stats = { coreVersion: "13.351" };
  const scene = {
    ...{ _id: SCENE, _stats, name: "Cave", width: 800, height: 600, padding: 0 },
    background: { src: PICTURE },
    fog: { exploration: false },
    levels: [{ _id: "ours".padEnd(16, "0"), name: "Ours", background: { src: "icons/svg/lost.svg" } }],
    tokens: [{ _id: "token".padEnd(16, "0"), name: "Bat", actorId: ACTOR, hidden: true }],
    tiles: [{ _id: "tile".padEnd(16, "0"), x: 100, y: 100, width: 200, height: 100, texture: { src: PICTURE } }],
    lights: [{ _id: "light".padEnd(16, "0"), config: { dim: 10 } }],
  };
  const actors = [{ _id: ACTOR, name: "Bat", type: "pet" }];
  const adventure = { _id: ADVENTURE, _key: `!adventures!${ADVENTURE}`, _stats, name: "Trip", scenes: [scene], actors };
  const packs = [{ name: "trips", label: "Trips", type: "Adventure", path: "trips", system: "probe" }];
  write(`${MODULE}/source/trip.json`, JSON.stringify(adventure));
  write(`${MODULE}/module.json`, JSON.stringify({ id: "atlas", title: "Atlas", version: "1", packs }));
  await compilePack(`${MODULE}/source`, `${MODULE}/trips`);
});

test("an adventure's v13 scene arrives whole on either generation, and importing again asks first @generations", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => {
    for (const hook of ["preImportAdventure", "importAdventure"])
      Hooks.on(hook, ({ name }, _, made) => void heard.push(`${hook} ${name} ${Object.keys(made)}`));
  });
  const importAdventure = async () =>
    button(await openSheet(gm, `Compendium.atlas.trips.Adventure.${ADVENTURE}`), "Import Adventure").click();
  await importAdventure();
  // The first scene in a world becomes the active one.
  await expect(gm.locator("#board .picture")).toHaveAttribute("src", PICTURE);
  await expect(gm.locator("#board img:not(.picture, .art)")).toHaveCSS("left", "100px");
  expect(await gm.evaluate("heard")).toEqual([
    "preImportAdventure Trip Actor,Scene",
    "importAdventure Trip Actor,Scene",
  ]);
  expect(await gm.evaluate(() => canvas.tokens.placeables[0].actor.id)).toBe(ACTOR);

  await table.reload(gm);
  const stored = await gm.evaluate(() => canvas.scene.toObject());
  expect(stored).toMatchObject({ _id: SCENE, lights: [{ config: { dim: 10, bright: 0 } }] });
  const level = "defaultLevel0000";
  expect(stored).toMatchObject(
    table.generation === 13
      ? { background: { src: PICTURE }, fog: { exploration: false }, tiles: [{ x: 100 }] }
      : { levels: [{ _id: level }], initialLevel: level, fog: { mode: 0 }, tiles: [{ x: 200 }], tokens: [{ level }] },
  );
  expect(stored).not.toHaveProperty(table.generation === 13 ? "levels" : "background");

  await gm.evaluate(async () => void (await canvas.scene.update({ name: "Mine" })));
  await importAdventure();
  await button(gm.locator("dialog"), "Yes").click();
  await expect.poll(() => gm.evaluate(() => game.scenes.map(({ name }) => name))).toEqual(["Cave"]);
});

test("a scene made by code keeps only its own generation's picture @generations", async ({ table }) => {
  const gm = await table.join("gm");
  await createScene(gm, { background: { src: PICTURE } });
  await expect(gm.locator("#board .picture")).toHaveCount(table.generation === 13 ? 1 : 0);
  await createScene(gm, { levels: [{ name: "Ground", background: { src: PICTURE } }] });
  await expect(gm.locator("#board .picture")).toHaveCount(table.generation === 13 ? 0 : 1);
});

test("on v14 a token stands on one level, and must name one that its scene has", async ({ table }) => {
  test.skip(table.generation === 13, "v13 has no levels.");
  const gm = await table.join("gm");
  await createScene(gm, { levels: [{ name: "Ground" }, { name: "Loft" }] });
  const bat = await createActor(gm, { type: "pet" });
  await gm.getByLabel("Viewed level").selectOption("Loft");
  await dropActor(gm, bat, [2, 2]);
  expect(await gm.evaluate(() => [canvas.level.name, canvas.tokens.placeables.length])).toEqual(["Loft", 1]);
  await gm.getByLabel("Viewed level").selectOption("Ground");
  await expect(gm.locator(".token")).toHaveCount(0);
  expect(await gm.evaluate(() => canvas.scene.tokens.contents[0].object)).toBeNull();

  table.expectComplaint(/a level that its scene lacks/);
  await expect(gm.evaluate(() => canvas.scene.createEmbeddedDocuments("Token", [{}]))).rejects.toThrow(/lacks/);
});

test("drawings are drawn, their text stays text, and a hidden one is for the GM alone", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const shape = { type: "r", width: 200, height: 100 };
  await createScene(gm, {
    drawings: [
      { shape, text: "<b>Hall</b>" },
      { shape, text: "Trap", hidden: true },
    ],
  });
  await expect(gm.locator("#board .drawing")).toHaveText(["<b>Hall</b>", "Trap"]);
  await expect(player.locator("#board .drawing")).toHaveText(["<b>Hall</b>"]);
});
