import { button, expect, openPack, openSheet, packUuid, read, test, update } from "../support";
import { createScene, dropActor } from "../support/map";

const CHALK = packUuid("toads-gear/chalk");

test("a compendium refuses writes until a GM unlocks it, and then every tab sees them", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  table.expectComplaint(/is locked/);
  await expect(update(gm, CHALK, { name: "Charcoal" })).rejects.toThrow(/is locked/);
  expect(await read(player, CHALK, "name")).toBe("Chalk");

  const pack = await openPack(gm, "toads-gear");
  await button(pack, "Unlock").click();
  await expect(button(pack, /^Lock/)).toBeVisible();
  const sheet = await openSheet(gm, CHALK);
  await sheet.locator('[name="name"]').fill("Charcoal");
  await gm.keyboard.press("Tab");
  await expect(pack.getByText("Charcoal")).toBeVisible();
  await gm.evaluate(async (uuid) => {
    const [effect] = await (await fromUuid(uuid)).createEmbeddedDocuments("ActiveEffect", [{ name: "Dusty" }]);
    await effect.update({ name: "Sooty" });
  }, CHALK);
  for (const reloaded of [false, true]) {
    if (reloaded) await table.reload(player);
    expect(await read(player, CHALK, "name")).toBe("Charcoal");
    expect(await read(player, CHALK, "effects")).toMatchObject([{ name: "Sooty" }]);
  }

  table.expectComplaint(/lacks permission/);
  await expect(update(player, CHALK, { name: "Mine" })).rejects.toThrow(/lacks permission/);
});

test("an actor dragged from a compendium onto the map is imported, and its token uses the copy", async ({ table }) => {
  const gm = await table.join("gm");
  await createScene(gm);
  const row = (await openPack(gm, "toads-actors")).locator(".entry", { hasText: "Tithe Rat" });
  const rat = await dropActor(gm, row, [8, 3]);
  expect(await read(gm, rat, "token.baseActor.name")).toBe("Tithe Rat");
  expect(await gm.evaluate(() => game.actors.size)).toBe(1);
});
