import {
  button,
  cards,
  expect,
  lastCard,
  notifications,
  openSheet,
  packUuid,
  press,
  queueDice,
  read,
  test,
  undo,
} from "../support";
import { dog, itemOf } from "./cast";

const act = (page, action, request = {}) =>
  page.evaluate(async ([action, request]) => (await game.system.api.actions[action](request))?.id, [action, request]);
const names = (page, uuid) => page.evaluate((uuid) => fromUuidSync(uuid).items.map(({ name }) => name), uuid);

test("failure costs HP, levels add it, and a New Day gives uses back", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const mange = await dog(gm, { scores: { con: 18 } });
  const burr = await dog(gm, { name: "Burr", owner: "player2", level: 2, hp: { value: 1, max: 12 } });
  const sheet = await openSheet(player, mange);
  const hp = (uuid = mange) => read(gm, uuid, "system.hp");

  await press(table, sheet, /^Test Wisdom/, [15]);
  const failure = cards(player).first();
  await press(table, failure, "Lose d6 HP", [2]);
  expect(await hp()).toEqual({ value: 6, max: 8 });
  await expect(failure.getByRole("button")).toHaveCount(0);
  await press(table, sheet, /^Test Wisdom/, [15]);
  await press(table, lastCard(gm), "Another amount");
  await gm.getByLabel("HP lost").fill(" D4 + 1 ");
  await press(table, gm.locator(".dialog"), "Lose HP", [2]);
  expect(await hp()).toEqual({ value: 3, max: 8 });

  await test.step("a level rolls HP once, even on a double click, and offers one skill", async () => {
    await expect(sheet).toContainText("To level up: do something of mild interest.");
    await queueDice(player, [5]);
    await button(sheet, "Level up").dblclick();
    await table.idle();
    expect([await read(gm, mange, "system.level"), await hp()]).toEqual([1, { value: 10, max: 15 }]);
    await undo(table, gm);
    expect([await read(gm, mange, "system.level"), await hp()]).toEqual([0, { value: 3, max: 8 }]);
    await press(table, lastCard(gm), "Re-apply");
    await expect(sheet).toContainText("To level up: do something of real interest.");

    await press(table, lastCard(player), "Learn a skill");
    const picker = player.locator(".dt-picker");
    await expect(picker.locator("li")).toHaveCount(60);
    await picker.getByLabel("Search").fill("UNLOCK");
    await press(table, picker, /^Unlock/);
    expect(await names(gm, mange)).toEqual(["Unlock"]);
    await expect(button(cards(player), "Learn a skill")).toHaveCount(0);
  });

  await test.step("a New Day heals only as the setting says", async () => {
    const unlock = await itemOf(gm, mange, "Unlock");
    const setting = (value) => gm.evaluate((value) => game.settings.set("dogs-and-toads", "newDayHp", value), value);
    await press(table, sheet, "Use Unlock");
    await press(table, sheet, "New Day");
    expect([await read(gm, unlock, "system.uses.spent"), await hp()]).toEqual([0, { value: 10, max: 15 }]);
    await undo(table, gm);
    expect(await read(gm, unlock, "system.uses.spent")).toBe(1);

    await setting("1d8 + @level");
    await queueDice(gm, [3, 3]);
    await act(gm, "newDay");
    expect([(await hp()).value, (await hp(burr)).value, await read(gm, unlock, "system.uses.spent")]).toEqual([
      14, 6, 0,
    ]);
    await setting(" Full");
    await act(gm, "newDay");
    expect([(await hp()).value, (await hp(burr)).value]).toEqual([15, 12]);
    await setting("lots");
    await press(table, sheet, "New Day");
    await act(player, "newDay");
    expect(await notifications(player)).toEqual([
      expect.stringMatching(/lots.*must be none, full/),
      "Only a GM can do that.",
    ]);
  });

  await queueDice(gm, [6]);
  await act(gm, "valueTest", { value: 7, label: "The old rope" });
  await expect(lastCard(player)).toContainText(/The old rope[^]*Success/);
});

test("the referee quotes a price, and a player pays it once @generations", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const mange = await dog(gm, { coins: 100 });
  const coins = () => read(gm, mange, "system.coins");

  await press(table, await openSheet(gm, packUuid("dogs-equipment/light-armour")), "Quote a price", [3, 9, 6]);
  const quote = cards(player).first();
  await expect(quote).toContainText("396 coins");
  await press(table, quote, "Buy as Mange");
  expect(await notifications(player)).toEqual(["Mange has 100 coins, and this costs 396 coins."]);

  await press(table, cards(gm).first(), "Change the price");
  await gm.locator(".dialog").getByLabel("Price").fill("30");
  await press(table, gm.locator(".dialog"), "Change the price");
  table.delay(100);
  await button(quote, "Buy as Mange").dblclick();
  await table.idle();
  table.delay(0);
  expect([await coins(), await names(gm, mange), await read(gm, mange, "system.ac.value")]).toEqual([
    70,
    ["Light Armour"],
    12,
  ]);
  await press(table, cards(gm), /^\W*Undo$/);
  expect([await coins(), await names(gm, mange)]).toEqual([100, []]);

  await test.step("a purchase cut off between goods and payment is finished by the next click", async () => {
    await gm.evaluate(() => void (globalThis.veto = Hooks.on("preUpdateActor", () => false)));
    await press(table, quote, "Buy as Mange");
    await gm.evaluate(() => Hooks.off("preUpdateActor", globalThis.veto));
    expect([await coins(), await names(gm, mange)]).toEqual([100, ["Light Armour"]]);
    await press(table, quote, "Buy as Mange");
    expect([await coins(), await names(gm, mange)]).toEqual([70, ["Light Armour"]]);
    await press(table, lastCard(player), "Buy another");
    expect([await coins(), await names(gm, mange)]).toEqual([40, ["Light Armour", "Light Armour"]]);
  });

  await test.step("a service is sold by the day, and leaves nothing to carry", async () => {
    await queueDice(gm, [10, 10, 7]);
    await act(gm, "quotePrice", { category: "service", name: "A guide" });
    await expect(lastCard(player)).toContainText("7 coins a day");
    expect(
      await player.evaluate(() => game.messages.contents.at(-1).rolls.map((r) => [r.constructor.name, r.total])),
    ).toEqual([["PriceRoll", 7]]);
    await button(lastCard(player), "Buy as Mange").click({ modifiers: ["Shift"] });
    await player.getByLabel("Quantity").fill("3");
    await press(table, player.locator(".dialog"), "Buy");
    expect([await coins(), (await names(gm, mange)).length]).toEqual([19, 2]);
  });

  await test.step("an item in the world keeps the first price rolled for it", async () => {
    const goods = await gm.evaluate(async () => (await Item.create({ name: "Lantern", type: "possession" })).uuid);
    await queueDice(gm, [4, 9]);
    await act(gm, "quotePrice", { goods });
    await act(gm, "quotePrice", { goods });
    await expect(lastCard(player)).toContainText(/Lantern\s+4 coins/);
    await press(table, lastCard(gm), "Sell to a dog");
    await press(table, gm.locator(".dt-picker"), /Mange/);
    expect([await coins(), (await names(gm, mange)).at(-1)]).toEqual([15, "Lantern"]);
  });

  await test.step("a player cannot quote a price of their own", async () => {
    await act(player, "quotePrice", { category: "house", price: 1 });
    await player.evaluate(async (uuid) => {
      const { system } = game.messages.contents[0].toObject();
      const quote = await ChatMessage.create({
        type: "card",
        system: { ...system, input: { ...system.input, price: 0 } },
      });
      await game.system.api.actions.buy({ actor: fromUuidSync(uuid), quote });
    }, mange);
    expect((await notifications(player)).slice(-2)).toEqual(["Only a GM can do that.", "Only a GM can do that."]);
    expect(await names(gm, mange)).toHaveLength(3);
  });
});
