import {
  button,
  cards,
  expect,
  lastCard,
  notifications,
  openSheet,
  placeToken,
  press,
  read,
  target,
  test,
  undo,
  update,
} from "../support";
import { dog, itemOf, npc } from "./cast";

const hp = (page, uuid) => read(page, uuid, "system.hp.value");

test("one click lands a dog's blow on the referee's NPC, and can be undone", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const mange = await dog(gm, {
    level: 2,
    hp: 20,
    scores: { str: 17, dex: 16 },
    equipped: ["sword", "shield"],
    items: ["dogs-equipment/crossbow"],
  });
  const clerk = await placeToken(gm, await npc(gm, "Clerk", { ac: 13, hp: 7 }));
  const knight = await placeToken(gm, await npc(gm, "Knight", { ac: 15, hp: 40, tier: "heavy" }), { x: 200 });
  const [sheet, clerkSheet] = [await openSheet(player, mange), await openSheet(gm, clerk)];

  await target(player, [clerk]);
  await press(table, sheet, "Attack with Sword", [10, 6]);
  await expect(lastCard(player)).toContainText("Miss");
  expect(await hp(gm, clerk)).toBe(7);

  await press(table, sheet, "Attack with Sword", [11, 4]);
  await expect(clerkSheet.getByLabel("HP", { exact: true })).toHaveValue("-2");
  await expect(lastCard(player)).toContainText("Damage 9 = 4 rolled + 2 STR + 1 DEX + 2 against their armour");
  await expect(lastCard(player)).not.toContainText("AC");
  await expect(lastCard(gm)).toContainText("Clerk (1) has AC 13");
  expect(await read(gm, clerk, "statuses")).toEqual(["dead"]);
  await undo(table, gm);
  expect([await hp(gm, clerk), await read(gm, clerk, "statuses")]).toEqual([7, []]);

  await test.step("fists on heavy armour hurt both sides, but only on a hit", async () => {
    await target(player, [knight]);
    await press(table, sheet, "Attack with Fists", [2, 4, 4]);
    await press(table, sheet, "Attack with Fists", [13, 2, 3]);
    expect([await hp(gm, knight), await hp(gm, mange)]).toEqual([37, 17]);
  });

  await test.step("with no target the card shows both totals, and one can be chosen afterwards", async () => {
    await target(player, []);
    await press(table, sheet, "Attack with Sword", [13, 1]);
    await expect(lastCard(player)).toContainText(
      /Hits AC 15 or lower[^]*6 damage against light armour or none, and 4 against/,
    );
    await target(player, [knight]);
    await press(table, lastCard(player), "Choose a target");
    expect(await hp(gm, knight)).toBe(33);
  });

  await test.step("a crossbow is drawn, fires once, and reloads on a STR test", async () => {
    const [crossbow, sword] = [await itemOf(gm, mange, "Crossbow"), await itemOf(gm, mange, "Sword")];
    await press(table, sheet, "Attack with Crossbow", [14, 8]);
    expect(await hp(gm, knight)).toBe(25);
    expect(await read(gm, crossbow, "system")).toMatchObject({ loaded: false, equipped: true });
    expect(await read(gm, sword, "system.equipped")).toBe(false);

    const posted = await cards(gm).count();
    await press(table, sheet, "Attack with Crossbow");
    expect(await notifications(player)).toEqual(["Crossbow is not loaded. Reload it first."]);
    await expect(cards(gm)).toHaveCount(posted);

    await press(table, lastCard(player), "Reload Crossbow", [17]);
    await expect(lastCard(player)).toContainText("still unloaded");
    await expect(button(lastCard(player), /Lose/)).toHaveCount(0);
    await press(table, sheet, "Reload Crossbow", [16]);
    expect(await read(gm, crossbow, "system.loaded")).toBe(true);
  });

  await test.step("an NPC adds only its level, and takes a dog below zero without killing it", async () => {
    await update(gm, clerk, { "system.level": 3, "system.attributes.str.value": 18 });
    await update(gm, mange, { "system.hp.value": 1 });
    await target(gm, [await placeToken(gm, mange, { x: 400 })]);
    await press(table, clerkSheet, "Attack with Plain attack", [8, 6]);
    expect([await hp(gm, mange), await read(gm, mange, "statuses")]).toEqual([-8, ["unconscious"]]);
    await expect(lastCard(player)).not.toContainText("level");
    await press(table, clerkSheet, /^Test Strength/, [4]);
    await expect(lastCard(gm)).toContainText("4 is under 18");
    await expect(lastCard(player)).not.toContainText("under");
    await gm.evaluate((uuid) => fromUuidSync(uuid).modifyTokenAttribute("hp", -3, true, true), mange);
    expect(await hp(gm, mange)).toBe(-11);
  });

  await test.step("another client rebuilds our rolls, and counts faces and not an edited total", async () => {
    await update(gm, mange, { "system.hp.value": 1 });
    await gm.evaluate(() => game.settings.set("dogs-and-toads", "gmApproves", true));
    await press(table, sheet, "Attack with Sword", [20, 1]);
    await player.evaluate(async () => {
      const card = game.messages.contents.at(-1);
      const [attack, damage] = card.rolls.map((roll) => roll.toJSON());
      await card.update({ rolls: [attack, { ...damage, total: 99 }].map((roll) => JSON.stringify(roll)) });
    });
    await table.reload(gm);
    const names = await gm.evaluate(() => game.messages.contents.at(-1).rolls.map((roll) => roll.constructor.name));
    expect(names).toEqual(["DogAttackRoll", "DogDamageRoll"]);
    await press(table, lastCard(gm), "Apply to Knight");
    expect(await hp(gm, knight)).toBe(21);
  });
});
