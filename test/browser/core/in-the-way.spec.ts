import { cards, createActor, expect, press, test } from "../support";

test("a refused undo names what is in the way, and a GM undoes all of it in one click", async ({ table }) => {
  const gm = await table.join("gm");
  await createActor(gm, { type: "dog", name: "Ash", items: [{ name: "Gem", type: "possession" }] });
  for (const name of ["Birch", "Cole"]) await createActor(gm, { type: "dog", name });
  await gm.evaluate(async () => {
    const [ash, birch, cole] = ["Ash", "Birch", "Cole"].map((name) => game.actors.getName(name));
    await game.system.api.giveItem(ash.items.getName("Gem"), birch);
    await game.system.api.giveItem(birch.items.getName("Gem"), cole);
  });
  const holders = () => gm.evaluate(() => game.actors.filter(({ items }) => items.size).map(({ name }) => name));

  const gift = cards(gm).first();
  await press(table, gift, /^\W*Undo$/);
  await expect(gift).toContainText("In the way");
  expect(await holders()).toEqual(["Cole"]);
  await press(table, gift, "Undo all of it");
  expect(await holders()).toEqual(["Ash"]);
});
