import { dog } from "../dogs/cast";
import { enlist, tracker } from "../fights/tracker";
import { button, cards, expect, lastCard, openSheet, openTab, press, test } from "../support";
import { toad } from "../toads/cast";

const SHIFT = { modifiers: ["Shift"] };
const dialog = (page) => page.locator(".dialog");
const lastInput = (page) => page.evaluate(() => game.messages.contents.at(-1).system.input);

test("a Shift-click asks what the sheet asks, starting from what was clicked", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const gerund = await toad(gm, { gear: ["spear"], skills: { hurt: 3 } });
  const field = (name) => dialog(player).locator(`[name=${name}]`);
  const roll = () => press(table, dialog(player), "Roll");

  await gm.evaluate(() => game.system.api.askForTest("hurt", { threshold: 4 }).then(() => {}));
  await button(lastCard(player), "Roll for Gerund").click(SHIFT);
  await expect(field("threshold")).toHaveValue("4");
  await field("precise").selectOption("2");
  await roll();
  expect(await lastInput(gm)).toMatchObject({ skill: "hurt", threshold: 4, precise: 2 });
  await expect(button(cards(player), "Roll for Gerund")).toHaveCount(0);

  await test.step("a blind test keeps its threshold secret, and stays blind", async () => {
    await gm.evaluate(() => game.system.api.askForTest("hurt", { threshold: 5, mode: "blind" }).then(() => {}));
    await button(lastCard(player), "Roll for Gerund").click(SHIFT);
    await expect(dialog(player).locator("[name]")).toHaveCount(1);
    await roll();
    expect(await lastInput(gm)).toMatchObject({ threshold: 5 });
    await expect(lastCard(gm)).toHaveClass(/blind/);
  });

  await gm.evaluate(() => ChatMessage.create({ content: "[[/test hurt 6]]" }).then(() => {}));
  await cards(player).locator(".dt-link").click(SHIFT);
  await expect(field("threshold")).toHaveValue("6");
  await field("precise").selectOption("1");
  await roll();
  expect(await lastInput(gm)).toMatchObject({ threshold: 6, precise: 1 });

  await (await openSheet(player, gerund)).locator('[data-precise="2"]').first().click(SHIFT);
  await expect(field("precise")).toHaveValue("2");
  await roll();
  expect(await lastInput(gm)).toMatchObject({ precise: 2 });
});

test("so does a Shift-click on the tracker, and on a card's offer to reload", async ({ table }) => {
  const gm = await table.join("gm");
  const items = [{ from: "dogs-equipment/crossbow", system: { equipped: true, loaded: true } }];
  await enlist(table, gm, [await dog(gm, { items })]);
  await gm.evaluate(() => game.combat.startCombat().then(() => {}));
  const shifted = async (control, modifier) => {
    await control.click(SHIFT);
    await dialog(gm).locator("[name=modifier]").fill(String(modifier));
    await press(table, dialog(gm), "Roll");
    expect(await lastInput(gm)).toMatchObject({ modifier });
  };
  await openTab(gm, "combat");
  await shifted(button(tracker(gm), /Crossbow/), 2);
  await openTab(gm, "chat");
  await shifted(button(lastCard(gm), /Reload/), -3);
});

test("Downtime's forecast follows the typing", async ({ table }) => {
  const gm = await table.join("gm");
  await toad(gm);
  await gm.evaluate(() => game.system.api.openDowntime().then(() => {}));
  const planner = gm.locator("#toads-downtime");
  const days = planner.locator("[name=days]");
  await expect(planner.getByRole("status")).not.toContainText("New moons");
  await days.fill("");
  await days.pressSequentially("60");
  await expect(planner.getByRole("status")).toContainText("New moons on the way: 2");
  await expect(days).toBeFocused();
  await press(table, planner, "Pass the days");
  expect(await lastInput(gm)).toMatchObject({ days: 60 });
});
