import {
  button,
  dropDocument,
  enterDice,
  expect,
  lastCard,
  notifications,
  openSheet,
  packUuid,
  press,
  read,
  setMode,
  test,
  update,
  userId,
} from "../support";
import { monster, toad, woundsOf } from "./cast";

test("a skill shows its odds, rolls in one click, and reads the same for everyone after a reload", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const gerund = await toad(gm, { skills: { seek: 3, conceal: 2 } });
  const sheet = await openSheet(player, gerund);
  await expect(button(sheet, /^Seek/)).toContainText("88%");
  await expect(button(sheet, /^Seek/)).toHaveAttribute(
    "data-tooltip-text",
    /casual \(3\) 58%, complex \(6\) 12%, incredible \(10\) impossible/,
  );

  await button(sheet, /^Seek/).click({ modifiers: ["Shift"] });
  const dialog = player.locator(".dialog");
  await dialog.getByLabel("Threshold").fill(" 7 ");
  await press(table, dialog, "Roll", [4, 4, 3]);
  await expect(sheet.getByLabel("Seek is ticked")).toBeChecked();
  await update(gm, gerund, { "system.skills.seek.value": 4 });
  await table.reload(gm);
  await expect(lastCard(gm)).toContainText("Success without impact");
  await expect(lastCard(gm).locator(".dt-die.discarded")).toHaveCount(2);
  const stored = await gm.evaluate(() => {
    const [roll] = game.messages.contents.at(-1).rolls;
    return [roll.constructor.name, roll.total, roll.outcome, roll.dice[0].results.map(({ active }) => active)];
  });
  expect(stored).toEqual(["ToadPoolRoll", 3, "noImpact", [false, false, true]]);

  await test.step("precise dice need precise gear, and replace rolled ones", async () => {
    await player.evaluate((uuid) => fromUuidSync(uuid).rollTest("Conceal", { precise: 1 }), gerund);
    expect(await notifications(player)).toEqual(["Gerund carries no precise gear."]);
    await dropDocument(sheet, packUuid("toads-gear/ghillie-suit"));
    await press(table, sheet, "Precise Conceal: set 2", [2]);
    await expect(lastCard(gm).locator(".dt-die")).toHaveCount(3);
    await expect(lastCard(gm).locator(".dt-roll-total")).toHaveText("4");
  });

  await test.step("a blind success is not given away by its tick", async () => {
    await setMode(player, "blind");
    await press(table, sheet, /^Flee/, [1, 1, 1]);
    await expect(lastCard(player)).not.toContainText("Success");
    await expect(sheet.getByLabel("Flee is ticked")).not.toBeChecked();
    await setMode(player, "public");
  });

  await test.step("each wound costs a die, and with none left nothing is rolled or ticked", async () => {
    for (const dice of [2, 1, 0, 0]) {
      await press(table, sheet, "Add a wound");
      if (dice) await press(table, sheet, /^Persuade/, Array(dice).fill(6));
      else {
        await expect(button(sheet, /^Persuade/)).toBeDisabled();
        await gm.evaluate(() => game.actors.getName("Gerund").rollTest("persuade", { overrule: true }).then(Boolean));
      }
      await expect(lastCard(gm).locator(".dt-die")).toHaveCount(dice);
      await expect(lastCard(gm)).toContainText("Failure");
    }
    await expect(button(sheet, /^Persuade/)).toContainText("impossible");
    await expect(sheet.getByLabel("Persuade is ticked")).not.toBeChecked();
    // With a death roll owed, only a GM may.
    const gmsSheet = await openSheet(gm, gerund);
    for (let left = 4; left; left--) await press(table, gmsSheet, "Remove a wound");
  });

  await test.step("dice entered by hand are discarded like any others", async () => {
    await player.evaluate("preview.enterDiceByHand()");
    await button(sheet, /^Seek/).click();
    await enterDice(player, [5, 6, 3]);
    await expect(lastCard(gm).locator(".dt-roll-total")).toHaveText("3");
  });
});

test("the sheets keep every edit, and hide a toad's reason @generations", async ({ table }) => {
  const [gm, other] = [await table.join("gm"), await table.join("player2")];
  const name = `O'Toad "<b>x</b>" & Søn`;
  const gerund = await toad(gm, {
    name,
    wounds: [
      { value: 4, circled: true, label: name },
      { value: 2, persistent: true },
    ],
    gear: ["spear", "heavy-furs", "chalk"],
    system: { reason: "I owe money" },
    ownership: { [userId("player2")]: 2 },
  });
  const observed = await openSheet(other, gerund);
  await expect(observed.getByLabel(`Describe a wound of 4 (${name})`)).toHaveValue(name);
  expect(await observed.innerHTML()).not.toContain("I owe money");

  const sheet = await openSheet(gm, gerund);
  await sheet.getByLabel("Hurt value").focus();
  for (const value of "123456789") {
    await gm.keyboard.press("Control+a");
    await gm.keyboard.type(value);
    await gm.keyboard.press("Tab");
  }
  await sheet.getByLabel("Value of a wound of 2").fill("3");
  await gm.keyboard.press("Tab");
  await table.idle();
  expect(Object.values(await read(gm, gerund, "system.skills")).map(({ value }) => value)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9,
  ]);
  expect(await read(gm, gerund, "system.wounds")).toMatchObject({
    w0: { value: 4, circled: true },
    w1: { value: 3, persistent: true },
  });
  await sheet.getByLabel("Value of a wound of 3").fill("");
  await gm.keyboard.press("Tab");
  expect(await woundsOf(gm, gerund)).toEqual([3, 4]);
  const overflow = await sheet
    .locator(".tab.active .dt-page")
    .evaluateAll((pages) => pages.map((page) => page.scrollHeight - page.clientHeight));
  expect(overflow).toEqual([0, 0]);

  await press(table, sheet, "Edit Chalk");
  const chalk = gm.locator(".application", { has: gm.getByLabel("Category") });
  await press(table, chalk, "Devious");
  await expect(button(sheet, /^Chalk/)).toHaveAttribute("data-tooltip-text", /Attack with Conceal/);

  const ghoul = await monster(gm, "Ghoul", { kind: "boss", wounds: [1, 2, 3] });
  const ghoulSheet = await openSheet(gm, ghoul);
  await press(table, ghoulSheet, "Random HD and ML", [5, 2]);
  await ghoulSheet.getByLabel("Competent at Seek").check();
  await table.idle();
  expect(await read(gm, ghoul, "system")).toMatchObject({ hd: 2, morale: 7 });
  expect([
    await read(gm, ghoul, "system.skills.seek.value"),
    await read(gm, ghoul, "system.skills.hurt.value"),
  ]).toEqual([4, 2]);
  await expect(other.locator("#chat")).not.toContainText("ML");
});
