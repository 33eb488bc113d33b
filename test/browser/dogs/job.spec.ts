import { button, cards, expect, lastCard, notifications, read, test } from "../support";
import {
  confirmByKeys,
  hit,
  openTabByKeys as openTab,
  pressByKeys as press,
  typeInto,
  unplugMouse,
} from "../support/keyboard";
import { dog, npc } from "./cast";

test("a job by keyboard alone: from level 0 through a fight, shopping and a New Day to level 2 @long", async ({
  table,
}) => {
  test.slow();
  const [gm, ann, bob] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const mange = await dog(gm, {
    coins: 90,
    scores: { str: 16 },
    equipped: ["axe", "medium-armour"],
    items: ["dogs-skills/dodge"],
  });
  const burr = await dog(gm, { name: "Burr", owner: "player2", coins: 20, scores: { dex: 17 }, equipped: ["bow"] });
  const bailiff = await npc(gm, "Bailiff", { level: 1, ac: 12, hp: 12, tier: "light", snails: 1 });
  for (const page of [gm, ann, bob]) await unplugMouse(page);
  const hp = async (uuid) => read(gm, uuid, "system.hp.value");

  const sheetOf = async (page, name) => {
    await hit((await openTab(page, "actors")).getByText(name, { exact: true }));
    return page.locator(".application.dogs", { has: page.locator(`input[name="name"][value="${name}"]`) });
  };
  /** Goes to the chat, and presses a button on the newest card that has it. */
  const answer = async (page, name, faces = []) => {
    await openTab(page, "chat");
    await press(
      table,
      cards(page)
        .filter({ has: button(page, name) })
        .last(),
      name,
      faces,
    );
  };
  const inTracker = async (page, name, faces = []) => press(table, await openTab(page, "combat"), name, faces);
  const [mangeSheet, burrSheet] = [await sheetOf(ann, "Mange"), await sheetOf(bob, "Burr")];

  await test.step("they climb into the counting house, which is mildly interesting", async () => {
    await press(table, burrSheet, /^Test Dexterity/, [16]);
    await press(table, mangeSheet, /^Test Dexterity/, [8]);
    await answer(gm, "Lose d6 HP", [2]);
    await press(table, mangeSheet, "Level up", [4]);
    await press(table, burrSheet, "Level up", [3]);
    await answer(bob, "Learn a skill");
    await typeInto(bob.locator(".dt-picker").getByLabel("Search"), "heal");
    await press(table, bob.locator(".dt-picker"), /^Heal/);
    expect([await hp(mange), await hp(burr)]).toEqual([10, 11]);
  });

  await test.step("they fight the bailiff, fewest snails first", async () => {
    await inTracker(gm, "Add to fight");
    await press(table, gm.locator(".dt-picker"), /^The party/);
    await press(table, gm.locator(".dt-picker"), /^Bailiff/);
    await press(table, gm.locator(".dialog"), "Add to fight");
    await press(table, gm.locator(".dt-picker"), "Done");
    await inTracker(gm, "Begin the fight");
    await expect(gm.locator("#combat .dt-fighter-name")).toHaveText(["Burr", "Bailiff", "Mange"]);

    await inTracker(bob, "Target Bailiff");
    await press(table, burrSheet, "Attack with Bow", [12, 3]);
    await press(table, burrSheet, "Reload Bow", [5]);
    await inTracker(bob, "End turn");
    expect(await hp(bailiff)).toBe(8);

    const bailiffSheet = await sheetOf(gm, "Bailiff");
    await inTracker(gm, "Target Mange");
    await press(table, bailiffSheet, "Attack with Plain attack", [13, 6]);
    expect(await hp(mange)).toBe(3);
    await answer(ann, /^Dodge/);
    expect(await hp(mange)).toBe(10);
    await inTracker(gm, "End turn");

    await inTracker(ann, "Target Bailiff");
    await press(table, mangeSheet, "Attack with Axe", [11, 6]);
    expect([await hp(bailiff), await read(gm, bailiff, "statuses")]).toEqual([0, ["dead"]]);
    await inTracker(bob, "Target Mange");
    await press(table, burrSheet, "Use Heal", [6]);
    expect(await hp(mange)).toBe(12);

    await hit(button(bailiffSheet, "Close"));
    await inTracker(gm, "End the fight");
    await confirmByKeys(table, gm);
    await expect(gm.locator("#combat")).toContainText("Nobody is fighting");
  });

  await press(table, await openTab(gm, "actors"), "Referee screen");
  const screen = gm.locator('.dt-referee [data-game="dogs"]');

  await test.step("they shop, as far as their purses allow", async () => {
    await press(table, screen, /^Tool/, [3, 5]);
    await answer(bob, "Buy as Burr");
    await answer(ann, "Buy as Mange");
    expect(await notifications(bob)).toEqual(["Burr has 20 coins, and this costs 35 coins."]);
    await expect(mangeSheet.getByRole("spinbutton", { name: "Coins" })).toHaveValue("55");
  });

  await test.step("they rest, and rise again", async () => {
    await expect(mangeSheet.locator(".dt-pip.full")).toHaveCount(0);
    await press(table, screen, "New Day");
    await press(table, screen, "Level up Mange", [8]);
    await press(table, burrSheet, "Level up", [1]);
    for (const sheet of [mangeSheet, burrSheet]) {
      await expect(sheet.locator(".dt-pip.full")).toHaveCount(2);
      await expect(sheet).toContainText("To level up: change a small group.");
    }
    await expect(lastCard(ann)).toContainText("Burr gains a level and 1 HP");
    expect([await hp(mange), await hp(burr)]).toEqual([20, 12]);
  });
});
