import { button, expect, lastCard, notifications, openSheet, press, queueDice, read, test, undo } from "../support";
import { toad, woundsOf } from "./cast";

test("wounds are healed, fester and rest away, and honing raises only the stored skill", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const boost = { name: "Boost", changes: [{ key: "system.skills.heal.value", mode: 2, value: "2" }] };
  const gerund = await toad(gm, {
    skills: { heal: 2, seek: { value: 3, ticked: true } },
    wounds: [{ value: 3, persistent: true }],
    effects: [boost],
  });
  const friend = await toad(gm, { name: "Ibb", owner: "player2", wounds: [4, { value: 1, circled: true }] });
  const sheet = await openSheet(player, gerund);

  await press(table, sheet, "Tend a wound");
  await expect(player.locator(".dt-picker li")).toHaveText([/Gerund\s+a wound of 3/, /Ibb\s+a wound of 4/]);
  await press(table, player.locator(".dt-picker"), /Ibb/, [4, 5]);
  expect(await woundsOf(gm, friend)).toEqual([1]);
  await press(table, sheet, /^Heal a wound of 3/, [2, 5]);
  await expect(lastCard(gm)).toContainText("Gerund still has a wound of 3");

  await press(table, await openSheet(gm, gerund), /Roll persistent harm/, [3, 3, 4]);
  expect(await woundsOf(gm, gerund)).toEqual([6]);

  await table.leave(gm);
  const weekOfPoison = Array(7).fill([1, 2, 3]).flat();
  await press(table, sheet, /Hone$/, [...weekOfPoison, 2, 2]);
  expect(await read(player, gerund, "_source.system.skills")).toMatchObject({
    heal: { value: 3, ticked: false },
    seek: { value: 3, ticked: false },
  });
  expect(await read(player, gerund, "system.skills.heal.value")).toBe(5);

  await press(table, sheet, /Rest$/);
  await player.locator(".dialog").getByLabel("Days").fill("2");
  await press(table, player.locator(".dialog"), "Rest", [2, 2, 1, 3, 6, 6]);
  await expect(sheet).toContainText("Rested 2 of 3");
  await expect(sheet).toContainText("1 September");
});

test("the Deadline announces each tragedy once, and keeps unstruck ones from the players", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const gerund = await toad(gm, { wounds: [9] });
  const open = async (page) => {
    await press(table, await openSheet(page, gerund), /1 September/);
    return page.locator("#toads-deadline");
  };
  const [calendar, seen] = [await open(gm), await open(player)];
  // The second is typed before the first is saved.
  table.delay(300);
  await calendar.getByLabel("1 October").fill("The <b>mill</b> burns");
  await calendar.getByLabel("1 December").fill("The sea boils");
  await gm.keyboard.press("Tab");
  await table.idle();
  table.delay(0);
  expect(await seen.innerHTML()).not.toContain("mill");

  await press(table, calendar, "Downtime");
  const planner = gm.locator("#toads-downtime");
  for (const days of ["-1", "soon", "1001"]) {
    await planner.getByLabel("Days").fill(days);
    await press(table, planner, "Pass the days");
  }
  expect(await notifications(gm)).toEqual(Array(3).fill("Days must be a whole number from 1 to 1000."));
  await planner.getByLabel("Days").fill("60");
  await press(table, planner, "Pass the days");
  await expect(lastCard(player).locator(".dt-line")).toHaveText([
    /60/,
    "1 October: The <b>mill</b> burns",
    /1 November/,
  ]);
  await expect(seen).toContainText("5 November");
  expect(await seen.innerHTML()).not.toContain("boils");
  expect(await woundsOf(gm, gerund)).toEqual([]);

  await undo(table, gm);
  await expect(seen).toContainText("Days left: 168");
  expect(await woundsOf(gm, gerund)).toEqual([9]);
  await press(table, lastCard(gm), "Re-apply");

  await press(table, calendar, "Set the date");
  await gm.locator(".dialog").getByLabel("Day").fill("28");
  await gm.locator(".dialog").getByLabel("Month").selectOption("September");
  await press(table, gm.locator(".dialog"), "Set the date");
  await press(table, calendar, "Next day");
  await expect(lastCard(player)).toContainText("It is 1 October");
  await expect(lastCard(player)).not.toContainText("Tragedy");
  await expect(button(seen, /Downtime|Next day|Set the date/)).toHaveCount(0);

  await test.step("a group that was met keeps its temperament under a new name, until it is forgotten", async () => {
    const react = async (name, faces) => {
      await queueDice(gm, faces);
      await gm.evaluate(async (name) => void (await game.system.api.actions.reaction({ name })), name);
    };
    await react("", [4]);
    await press(table, calendar, "Journey");
    await calendar.getByLabel("Name of the group").fill("Moth priests");
    await gm.keyboard.press("Tab");
    await table.idle();
    await react(" moth PRIESTS ", []);
    await expect(lastCard(gm)).toContainText("Moth priests: Helpful, as on 1 October");
    await press(table, calendar, "Forget Moth priests");
    await react("Moth priests", [6]);
    await expect(lastCard(gm)).toContainText("Hostile");
    expect(await seen.innerHTML()).not.toContain("Moth");
  });
});

test("two GMs who write in the calendar at once, as the date moves, lose nothing", async ({ table }) => {
  const gms = [await table.join("gm"), await table.join("assistant")];
  for (const gm of gms) await gm.evaluate(() => game.system.api.openCalendar());
  const plans = gms.map((gm, index) => gm.locator("[data-tragedy]").nth(index));
  await Promise.all(plans.map((plan, index) => plan.fill(`Plan ${index}`)));
  table.delay(300);
  await Promise.all([
    ...plans.map((plan) => plan.press("Tab")),
    gms[1].evaluate(async () => void (await game.system.api.actions.setDate({ day: 9 }))),
  ]);
  await expect
    .poll(() => gms[0].evaluate(() => game.settings.get("dogs-and-toads", "toadsDeadline").data))
    .toMatchObject({ day: 9, written: { october: "Plan 0", november: "Plan 1" } });
});
