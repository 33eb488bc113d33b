import { dog, itemOf, type } from "../dogs/cast";
import {
  button,
  createActor,
  expect,
  lastCard,
  notifications,
  openSheet,
  press,
  queueDice,
  read,
  test,
} from "../support";

test("on a slow line, the death roll uses the wound that was typed just before it", async ({ table }) => {
  const gm = await table.join("gm");
  const wounds = { a: { value: 1 }, b: { value: 1 }, c: { value: 1 } };
  const toad = await createActor(gm, { type: "toad", system: { wounds } });
  const sheet = await openSheet(gm, toad);
  table.delay(120);
  await queueDice(gm, [2]);
  await sheet.locator('[name="system.wounds.c.value"]').fill("14");
  await button(sheet, /Death/).click();
  await expect(lastCard(gm)).toContainText("Broken");
});

test("a sign changes HP and coins, and numbers are read as people type them", async ({ table }) => {
  const gm = await table.join("gm");
  const mange = await dog(gm, { hp: 14, coins: 170 });
  const sheet = await openSheet(gm, mange);
  const field = (name) => sheet.getByRole("spinbutton", { name, exact: true });
  for (const [name, path, typed, stored] of [
    ["Coins", "coins", "+90", 260],
    ["Coins", "coins", "1,200", 1200],
    ["Coins", "coins", "− 1 000", 200],
    ["Coins", "coins", "lots", 200],
    ["HP", "hp.value", "-3", 11],
    ["HP", "hp.value", "=-3", -3],
    ["HP", "hp.value", "−3", -6],
    ["HP", "hp.value", "+20", 14],
    ["Strength", "attributes.str.value", "+12", 12],
  ]) {
    await type(table, field(name), typed);
    expect(await read(gm, mange, `system.${path}`), `${name}: ${typed}`).toBe(stored);
    await expect(field(name)).toHaveValue(String(stored));
  }
  expect(await notifications(gm)).toEqual([expect.stringMatching(/Coins.* must be a number/)]);

  table.delay(120);
  for (const typed of ["-3", "-3", "-2"]) {
    await field("HP").fill(typed);
    await gm.keyboard.press("Enter");
  }
  await table.idle();
  expect(await read(gm, mange, "system.hp.value")).toBe(6);

  for (const key of ["ArrowUp", "ArrowUp", "Tab"]) await gm.keyboard.press(key);
  await table.idle();
  expect(await read(gm, mange, "system.hp.value")).toBe(8);
});

test("a dialog reads our minus sign, and calls a bad value by its label", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openSheet(gm, await dog(gm, { scores: { str: 15 } }));
  await button(sheet, /^Test Strength/).click({ modifiers: ["Shift"] });
  const modifier = gm.locator('.dialog [name="modifier"]');
  await expect(modifier).toHaveAttribute("inputmode", "text");
  const label = await modifier.evaluate((field) => field.labels[0].querySelector("span").firstChild.textContent);
  await modifier.fill("two");
  await modifier.press("Enter");
  await expect.poll(() => notifications(gm)).toEqual([expect.stringContaining(label)]);
  expect(label).not.toBe("modifier");
  await table.idle();
  await modifier.fill("−2");
  await queueDice(gm, [5]);
  await modifier.press("Enter");
  await expect(lastCard(gm)).toContainText("13");
});

test("an item's form takes its labels and limits from the schema, and shows only what applies", async ({ table }) => {
  const gm = await table.join("gm");
  const sword = await itemOf(gm, await dog(gm, { equipped: ["sword"] }), "Sword");
  const sheet = await openSheet(gm, sword);
  await type(table, sheet.getByLabel("Bright light"), "1.5");
  await type(table, sheet.getByLabel("Dim light"), "6");
  expect(await read(gm, sword, "system.light")).toEqual({ bright: 1.5, dim: 6, lit: false });
  await type(table, sheet.getByLabel("Hands"), "7");
  await expect(sheet.getByLabel("Hands")).toHaveValue("2");
  for (const [typed, stored] of [
    ["2 500", 2500],
    ["", null],
  ]) {
    await type(table, sheet.getByLabel("Price", { exact: true }), typed);
    expect(await read(gm, sword, "system.price")).toBe(stored);
  }
  await expect(sheet.getByLabel("Loaded")).toHaveCount(0);
  await sheet.getByLabel("Reload test").selectOption({ label: "Dexterity" });
  await expect(sheet.getByLabel("Loaded")).toBeChecked();
});

test("an effect's buttons work in an unlocked compendium", async ({ table }) => {
  const gm = await table.join("gm");
  const item = await gm.evaluate(async () => {
    const pack = game.packs.get("dogs-and-toads.toads-gear");
    await pack.configure({ locked: false });
    const [gear] = await pack.getDocuments();
    await gear.createEmbeddedDocuments("ActiveEffect", [{ name: "Ward" }]);
    return gear.uuid;
  });
  const sheet = await openSheet(gm, item);
  await press(table, sheet, "Ward is active");
  await expect(button(sheet, "Ward is active")).toHaveAttribute("aria-pressed", "false");
  await press(table, sheet, "Delete Ward");
  await press(table, gm.locator(".dialog"), "Delete");
  expect(await read(gm, item, "effects.size")).toBe(0);
});
