import { use } from "../core/arena";
import {
  button,
  createActor,
  dropDocument,
  expect,
  openSheet,
  placeToken,
  press,
  read,
  test,
  undo,
  update,
} from "../support";
import { createScene } from "../support/map";

const LANTERN = "dogs-equipment/shuttered-lantern";

/** Every token's bright and dim radii, scene by scene. */
async function radii(table, page) {
  await table.idle();
  return page.evaluate(() =>
    game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ light }) => `${light.bright}/${light.dim}`)),
  );
}

const itemOf = (page, actor) => page.evaluate((uuid) => fromUuidSync(uuid).items.contents[0].uuid, actor);

test("lit items light every token, and each gets its own light back @generations", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const dog = await createActor(gm, {
    type: "dog",
    owner: "player1",
    items: [LANTERN, "dogs-equipment/candle", "dogs-equipment/eel-pie"],
  });
  await createScene(gm);
  await placeToken(gm, dog, { light: { bright: 0, dim: 20 } });
  await createScene(gm, { name: "Cellar" });
  await placeToken(gm, dog);
  await table.idle();
  const sheet = await openSheet(player, dog);
  await sheet.locator('[data-action="tab"][data-tab="goods"]').click();
  await expect(button(sheet, /^Light /)).toHaveCount(2);

  await press(table, sheet, "Light Candle");
  expect(await radii(table, gm)).toEqual(["5/20", "5/15"]);
  await expect(button(sheet, "Light Candle")).toHaveAttribute("aria-pressed", "true");
  await press(table, sheet, "Light Shuttered Lantern");
  await placeToken(gm, dog, { x: 300 });
  expect(await radii(table, gm)).toEqual(["15/30", "15/30", "15/30"]);

  // A light that the GM sets meanwhile is the token's own from then on.
  await gm.evaluate(async () => void (await canvas.scene.tokens.contents[1].update({ "light.dim": 10 })));
  await press(table, sheet, "Light Candle");
  expect(await radii(table, gm)).toEqual(["15/30", "15/30", "15/30"]);
  await press(table, sheet, "Light Shuttered Lantern");
  expect(await radii(table, player)).toEqual(["0/20", "0/0", "0/10"]);
});

test("a light goes with its item, and an unlinked token has its own @generations", async ({ table }) => {
  const gm = await table.join("gm");
  await createScene(gm);
  const monster = await createActor(gm, { type: "monster", items: ["toads-gear/glowing-lichen"] });
  const toad = await createActor(gm, { type: "toad" });
  const first = await placeToken(gm, monster);
  for (const uuid of [monster, toad]) await placeToken(gm, uuid);
  const sheet = await openSheet(gm, first);
  await press(table, sheet, "Light Glowing Lichen");
  expect(await radii(table, gm)).toEqual(["5/15", "0/0", "0/0"]);

  await dropDocument(await openSheet(gm, toad), await itemOf(gm, first));
  expect(await radii(table, gm)).toEqual(["0/0", "0/0", "5/15"]);
  await undo(table, gm);
  expect(await radii(table, gm)).toEqual(["5/15", "0/0", "0/0"]);
  await dropDocument(await openSheet(gm, toad), await itemOf(gm, first));
  expect(await radii(table, gm)).toEqual(["0/0", "0/0", "5/15"]);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), await itemOf(gm, toad));
  expect(await radii(table, gm)).toEqual(["0/0", "0/0", "0/0"]);
});

test("the Light skill shines until its card is undone, or it is put out", async ({ table }) => {
  const gm = await table.join("gm");
  await createScene(gm);
  const dog = await createActor(gm, { type: "dog", system: { level: 1 }, items: ["dogs-skills/light"] });
  await placeToken(gm, dog);
  const skill = await itemOf(gm, dog);
  for (const byHand of [false, true]) {
    await use(gm, dog, []);
    expect(await radii(table, gm)).toEqual(["30/60"]);
    if (byHand) await update(gm, skill, { "system.light.lit": false });
    await undo(table, gm);
    expect([await radii(table, gm), await read(gm, skill, "system.uses.spent")]).toEqual([["0/0"], 0]);
  }
});

test("a player lights their own token while no GM is online", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createScene(gm);
  const dog = await createActor(gm, { type: "dog", owner: "player1", items: [LANTERN] });
  await placeToken(gm, dog);
  await table.leave(gm);
  await expect.poll(() => player.evaluate(() => Boolean(game.users.activeGM))).toBe(false);
  await update(player, await itemOf(player, dog), { "system.light.lit": true });
  expect(await radii(table, player)).toEqual(["15/30"]);
});
