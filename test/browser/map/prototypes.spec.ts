import { readFileSync } from "node:fs";
import { write } from "../../../tools/files";
import { createActor, expect, read, test, update, workerPath } from "../support";
import { createScene, dropActor, openHud } from "../support/map";

const art = (side, name) => `systems/dogs-and-toads/tokens/${side}/${name}.svg`;
const READY = { displayName: 30, displayBars: 40, lockRotation: true };

test("characters, however they are made, can see and have faces of their own @generations", async ({ table }) => {
  const gm = await table.join("gm");
  for (const type of ["toad", "toad", "dog", "dog"]) await createActor(gm, { type });
  const made = await gm.evaluate(async () => {
    for (const id of ["toads", "dogs"]) await game.system.api.createCharacter(id);
    return game.actors.map((actor) => actor.toObject());
  });
  expect(new Set(made.map(({ img }) => img)).size).toBe(6);
  for (const { img, prototypeToken } of made) {
    const texture = { src: img.replace("/icons/", "/tokens/friend/") };
    expect(prototypeToken).toMatchObject({ ...READY, texture, actorLink: true, sight: { enabled: true } });
  }
});

test("pasted monsters look like their names, and are numbered once", async ({ table }) => {
  const gm = await table.join("gm");
  await createScene(gm);
  const [wolf, rat, , odd] = await gm.evaluate(async () => {
    const made = await game.system.api.importStatLines("Dire Wolf HD 2 ML 7\n2 Giant Rats HD 1 ML 7\nZzyx HD 1 ML 7");
    return made.map(({ uuid }) => uuid);
  });
  for (const [index, uuid] of [wolf, wolf, rat, odd].entries()) await dropActor(gm, uuid, [index + 2, 3]);
  expect(await gm.evaluate(() => canvas.scene.toObject().tokens)).toMatchObject([
    { ...READY, name: "Dire Wolf (1)", texture: { src: art("foe", "wolf-head") } },
    { name: "Dire Wolf (2)" },
    { name: expect.stringMatching(/^Giant Rats? 1$/), texture: { src: art("foe", "rat") } },
    { texture: { src: art("foe", "toad-teeth") } },
  ]);
  const hud = await openHud(gm, wolf);
  for (const id of ["blind", "invisible", "dead"]) await expect(hud.locator(`[data-status-id=${id}]`)).toHaveCount(1);
});

test("a token follows its actor's name and picture, until it has its own @generations", async ({ table }) => {
  const gm = await table.join("gm");
  const uuid = await createActor(gm, { type: "npc", name: "Guard" });
  await update(gm, uuid, { name: "Wolf", img: "systems/dogs-and-toads/icons/wolf-head.svg" });
  expect(await read(gm, uuid, "prototypeToken")).toMatchObject({
    name: "Wolf",
    texture: { src: art("foe", "wolf-head") },
  });
  const disguise = { name: "Granny", texture: { src: art("friend", "nun-face") } };
  await update(gm, uuid, { prototypeToken: disguise });
  await update(gm, uuid, { name: "Rat", img: "systems/dogs-and-toads/icons/rat.svg" });
  expect(await read(gm, uuid, "prototypeToken")).toMatchObject(disguise);
});

test.describe("a world of format 1 whose migration was cut off", () => {
  const WORLD = workerPath("chosen-tokens.json");
  const chosen = {
    displayName: 50,
    displayBars: 0,
    sight: { enabled: true, range: 60 },
    texture: { src: art("friend", "cat") },
  };
  test.use({ world: WORLD });
  test.beforeAll(() => {
    const world = JSON.parse(readFileSync("test/fixtures/world-format-1.json", "utf8"));
    const [moss, rex] = world.documents.Actor;
    Object.assign(moss.prototypeToken, READY, {
      texture: { src: art("friend", "frog") },
      sight: { enabled: true, range: 10 },
    });
    for (const token of [rex.prototypeToken, world.documents.Scene[0].tokens[0]]) Object.assign(token, chosen);
    write(WORLD, JSON.stringify(world));
  });

  test("is finished, and keeps what the GM chose", async ({ table }) => {
    const gm = await table.join("gm");
    await expect.poll(() => gm.evaluate(() => game.settings.get("dogs-and-toads", "format"))).toBe(2);
    const tokens = await gm.evaluate(() => [
      ...["Moss", "Rex"].map((name) => game.actors.getName(name).toObject().prototypeToken),
      ...game.scenes.active.toObject().tokens,
    ]);
    expect(tokens).toMatchObject([
      { ...READY, texture: { src: art("friend", "frog") } },
      { ...chosen, lockRotation: true },
      { ...chosen, lockRotation: true },
      { ...READY, texture: { src: art("foe", "hooded-figure") } },
    ]);
  });
});
