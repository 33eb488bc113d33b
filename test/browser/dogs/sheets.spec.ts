import {
  button,
  cards,
  drag,
  dropDocument,
  expect,
  lastCard,
  notifications,
  openPack,
  openSheet,
  packUuid,
  press,
  read,
  test,
  update,
} from "../support";
import { dog, itemOf, type } from "./cast";

const vital = (sheet, name) => sheet.locator(name === "ac" ? ".writ-ac" : ".writ-pace");

test("a dog equips gear from the compendium, and everyone sees its test", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const mange = await dog(gm, { level: 2, scores: { dex: 12 } });
  const sheet = await openSheet(player, mange);
  const defences = async () => [await read(gm, mange, "system.ac.value"), await read(gm, mange, "system.snails")];

  const pack = await openPack(player, "dogs-equipment");
  await pack.locator(".folder-header", { hasText: "Armour" }).click();
  await drag(pack.locator(".entry", { hasText: "Medium Armour" }), sheet.locator(".writ-seal"));
  await press(table, pack, "Close");
  for (const slug of ["shield", "heavy-armour", "sword", "great-axe"]) {
    await dropDocument(sheet, packUuid(`dogs-equipment/${slug}`));
  }
  expect(await defences()).toEqual([15, 3]);
  await expect(vital(sheet, "ac")).toHaveAttribute("data-tooltip-text", "AC 15 = 10 + 4 medium armour + 1 shield");
  await expect(vital(sheet, "snails").locator(".writ-snails span")).toHaveCount(3);

  await test.step("a roll of exactly the score fails, and reads the same after the sheet changes", async () => {
    await press(table, sheet, "Test Dexterity, 45%", [10]);
    await type(table, sheet.getByRole("spinbutton", { name: "Dexterity" }), 18);
    await table.reload(gm);
    await expect(lastCard(gm)).toContainText(/Failure\s+10 is not under 10\.\s+Score 10 = 12 DEX − 2 armour/);
    const stored = await gm.evaluate(() =>
      game.messages.contents.at(-1).rolls.map((r) => [r.constructor.name, r.success]),
    );
    expect(stored).toEqual([["DogTestRoll", false]]);
  });

  await test.step("Shift-click asks for a modifier", async () => {
    await button(sheet, /^Test Wisdom/).click({ modifiers: ["Shift"] });
    await player.getByLabel("Modifier").fill("3");
    await press(table, player.locator(".dialog"), "Roll", [12]);
    await expect(lastCard(gm)).toContainText(/Success\s+12 is under 13/);
    await expect(cards(gm)).toHaveCount(2);
  });

  await test.step("two body armours never stack, and Sunder leaves the snails", async () => {
    await press(table, sheet, "Equip Heavy Armour");
    expect(await defences()).toEqual([16, 5]);
    const medium = await itemOf(gm, mange, "Medium Armour");
    expect(await read(gm, medium, "system.equipped")).toBe(false);
    await update(gm, medium, { "system.equipped": true });
    expect(await defences()).toEqual([16, 5]);
    await press(table, sheet, "Equip Heavy Armour");
    await update(gm, medium, { "system.sundered": 1 });
    await expect(vital(sheet, "ac")).toHaveAttribute(
      "data-tooltip-text",
      "AC 15 = 10 + 2 light armour + 2 DEX + 1 shield",
    );
    expect(await defences()).toEqual([15, 3]);
    await press(table, sheet, "Repair Medium Armour");
    expect(await read(gm, medium, "system.protection")).toBe("medium");
  });

  await test.step("a two-handed weapon beside a shield is allowed, with a warning", async () => {
    await press(table, sheet, "Equip Great Axe");
    await expect(sheet.getByText("more than two hands")).toBeVisible();
    await expect(button(sheet, "Equip Sword")).toHaveAttribute("aria-pressed", "false");
    expect(await defences()).toEqual([15, 5]);
  });

  await test.step("the referee overrides AC in plain view, and resets it", async () => {
    const gmSheet = await openSheet(gm, mange);
    await type(table, gmSheet.getByLabel("Override AC"), 19);
    await expect(vital(sheet, "ac")).toHaveText("19");
    await expect(sheet.getByLabel("Set by the referee")).toBeVisible();
    await press(table, gmSheet, "Reset AC to 15");
    expect(await defences()).toEqual([15, 5]);
  });

  await dropDocument(sheet, packUuid("toads-gear/spear"));
  expect(await notifications(player)).toEqual([expect.stringContaining("the other game")]);
});

test("typing on a sheet stores only what was meant @generations", async ({ table }) => {
  const gm = await table.join("gm");
  const mange = await dog(gm, { level: 1, equipped: ["dagger"] });
  const sheet = await openSheet(gm, mange);
  const field = (name) => sheet.getByRole("spinbutton", { name, exact: true });

  await field("Strength").focus();
  for (const score of [12, 13, 14, 15, 16, 17]) {
    await gm.keyboard.press("ControlOrMeta+a");
    await gm.keyboard.type(String(score));
    for (const key of ["Tab", "Tab"]) await gm.keyboard.press(key);
  }
  await table.idle();
  expect(await read(gm, mange, "system.scores")).toEqual({ str: 12, dex: 13, con: 14, wis: 15, cha: 16, int: 17 });

  for (const [name, path, typed, stored] of [
    ["HP", "hp.value", "=-3", -3],
    ["HP", "hp.value", "", -3],
    ["HP", "hp.value", "5", 5],
    ["Coins", "coins", "2.5", 3],
    ["Coins", "coins", "=-1", 0],
    ["Level", "level", "0", 0],
  ]) {
    await type(table, field(name), typed);
    expect(await read(gm, mange, `system.${path}`), `${name}: "${typed}"`).toBe(stored);
    await expect(field(name)).toHaveValue(String(stored));
  }
  await expect(sheet.getByText("unlock at level 1")).toBeVisible();

  await test.step("an effect reaches every bonus and is never saved into the sheet", async () => {
    const keys = [
      "attributes.str.value",
      ...["ac", "toHit", "damage", "test", "snails"].map((key) => `bonuses.${key}`),
    ];
    await gm.evaluate(
      async ([uuid, keys]) => {
        const changes = keys.map((key) => ({ key: `system.${key}`, value: "2", mode: 2, type: "add" }));
        const data = game.release.generation === 13 ? { changes } : { system: { changes } };
        await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Tonic", ...data }]);
      },
      [mange, keys],
    );
    for (const coins of [1, 2, 3]) await type(table, field("Coins"), coins);
    await expect(field("Strength")).toHaveValue("12");
    await expect(button(sheet, "Test Strength, 75%")).toContainText("16");
    await expect(sheet.locator(".writ-figures").first().locator("span")).toHaveText(["+2 hit", "d4+2", "×3"]);
    expect(await read(gm, mange, "system.reasons")).toMatchObject({ ac: { value: 12 }, snails: { value: 2 } });
    await press(table, sheet, "Goods and effects");
    await press(table, sheet, "Delete Tonic");
    expect(await read(gm, mange, "system.scores.str")).toBe(12);
  });

  await test.step("a shield forfeits the extra attack, unless the setting says otherwise", async () => {
    await dropDocument(sheet, packUuid("dogs-equipment/shield"));
    const attacks = sheet.locator(".writ-figures > span").nth(2);
    await expect(attacks).toHaveText("×2");
    await gm.evaluate(() => game.settings.set("dogs-and-toads", "shieldForfeitsAction", false));
    await expect(attacks).toHaveText("×3");
  });

  await test.step("using the last of 40 skills leaves the list where it was scrolled to", async () => {
    await update(gm, mange, { "system.level": 1 });
    await gm.evaluate(async (uuid) => {
      const skills = Array.from({ length: 40 }, (_, sort) => ({ name: `Knack ${sort + 1}`, type: "skill", sort }));
      await fromUuidSync(uuid).createEmbeddedDocuments("Item", skills);
    }, mange);
    await press(table, sheet, "On the job");
    await press(table, sheet, "Use Knack 40");
    await expect(sheet.locator(".dt-power.spent")).toBeInViewport();
    await expect(button(sheet, "Use Knack 40")).toBeFocused();
    await expect(button(sheet, /^Use Knack 1$/)).not.toBeInViewport();
  });

  await test.step("a GM's own weapon and armour work from their fields", async () => {
    await press(table, sheet, "Make a weapon");
    const weapon = await openSheet(gm, await itemOf(gm, mange, "Weapon"));
    await type(table, weapon.getByLabel("Sides of the die"), 12);
    await press(table, weapon, "INT");
    await expect(sheet.locator(".writ-figures", { hasText: "d12+2" })).toHaveCount(1);
    const shield = await itemOf(gm, mange, "Shield");
    await (await openSheet(gm, shield)).getByRole("combobox", { name: "Tier" }).selectOption("heavy");
    await expect(vital(sheet, "snails")).toHaveAttribute("data-tooltip-text", "Snails 5, from Shield");
  });
});

test("a dog fits its window", async ({ table }) => {
  const gm = await table.join("gm");
  const name = `O'Toad "<b>x</b>" & Søn`;
  const items = ["dodge", "luck", "bless"].map((slug) => `dogs-skills/${slug}`);
  const mange = await dog(gm, {
    name,
    level: 2,
    equipped: ["sword", "light-armour", "shield"],
    items: [
      ...items,
      { from: "dogs-equipment/bow", name, system: { loaded: false } },
      { name: "Rope", type: "possession" },
    ],
  });

  const sheet = await openSheet(gm, mange);
  await expect(button(sheet, `Attack with ${name}`)).toContainText(name);
  const scrolling = await sheet
    .locator(".writ, .tab.active > *")
    .evaluateAll((parts) => parts.filter((part) => part.scrollHeight > part.clientHeight).length);
  expect(scrolling).toBe(0);
  await expect(sheet).toBeInViewport({ ratio: 1 });
});
