import { dog } from "../dogs/cast";
import {
  button,
  createActor,
  expect,
  lastCard,
  notifications,
  openSheet,
  openTab,
  press,
  read,
  test,
} from "../support";
import { expectAccessible } from "../support/screen";
import { createScene, dropActor } from "../support/map";

test("a GM retires a toad from its sheet, and its player builds the replacement", async ({ table }) => {
  const [gm, ann] = [await table.join("gm"), await table.join("player1")];
  const old = await createActor(gm, { from: "toads-actors/osk-tolliver", owner: "player1" });
  const sheet = await openSheet(gm, old);
  await press(table, sheet, "Place in the party");
  await press(table, gm.locator(".dt-picker"), "Retired");
  await expect(button(sheet, "Rest")).toBeDisabled();
  await expect(button(lastCard(ann), "Make a replacement")).toHaveCount(0);
  await press(table, lastCard(gm), "Make a replacement");
  await gm.getByRole("checkbox", { name: /^Inherits the kit/ }).check();
  await press(table, gm.locator(".dialog"), "Make a replacement");

  await press(table, lastCard(ann), "Build a toad");
  const builder = ann.locator(".dt-builder");
  await press(table, builder, "Surprise me");
  await press(table, builder, "Create");
  await expect.poll(() => ann.evaluate("game.user.character?.items.size")).toBe(6);
  expect([await read(gm, old, "system.retired"), await read(gm, old, "items.size")]).toEqual([true, 0]);
});

test("one player stashes part of a stack and some coins, and another takes them", async ({ table }) => {
  const [gm, ann, bob] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const mange = await dog(gm, { coins: 30, items: [{ from: "dogs-equipment/candle", system: { quantity: 5 } }] });
  const burr = await dog(gm, { name: "Burr", owner: "player2" });
  await press(table, await openTab(bob, "actors"), "Dogs' stash");
  const stash = bob.locator(".sheet");

  const sheet = await openSheet(ann, mange);
  await press(table, sheet, "Hand over coins");
  await ann.locator(".dialog").getByLabel("Coins").fill("12");
  await ann.locator(".dialog select").selectOption({ label: "Dogs' stash" });
  await press(table, ann.locator(".dialog"), "Hand over coins");
  await sheet.locator('[data-action=tab][data-tab="goods"]').click();
  await sheet.locator(".dt-opener summary:visible").click();
  await press(table, sheet, /^Give/);
  await press(table, ann.locator(".dt-picker"), /^Dogs' stash/);
  await ann.locator(".dialog").getByLabel("Quantity").fill("3");
  await press(table, ann.locator(".dialog"), /^Give/);

  await expect(stash).toContainText("Coins: 12");
  await expectAccessible(stash);
  await press(table, stash, "Give");
  await press(table, bob.locator(".dt-picker"), /^Burr/);
  await press(table, bob.locator(".dialog"), /^Give/);
  await expect(stash.locator("[data-item-id]")).toHaveCount(0);
  const candles = (uuid) => read(gm, uuid, "items.contents.0.system.quantity");
  expect([await candles(mange), await candles(burr), await read(gm, mange, "system.coins")]).toEqual([2, 3, 18]);
});

test("a replacement is made once, for the player and at the GM's level, and by no other leave", async ({ table }) => {
  const [gm, ann] = [await table.join("gm"), await table.join("player1")];
  const uuids = [await dog(gm, { coins: 50 }), await dog(gm, { name: "Burr", owner: "player2" }), await dog(gm)];
  const [own, theirs, revived, living] = await gm.evaluate(async (uuids) => {
    const { depart, allowReplacement } = game.system.api.actions;
    const targets = uuids.map((uuid) => fromUuidSync(uuid));
    const allow = async (target) => (await allowReplacement({ targets: [target], level: 3 }))?.id;
    await depart({ targets });
    const cards = [await allow(targets[0]), await allow(targets[1]), await allow(targets[2])];
    await depart({ targets: [targets[2]], as: "active" });
    return [...cards, await allow(targets[2])];
  }, uuids);
  await table.idle();
  const make = (page, replaces) =>
    page.evaluate(async (replaces) => (await game.system.api.createCharacter("dogs", { replaces }))?.uuid, replaces);
  const forged = await ann.evaluate(async (id) => {
    const { type, system } = game.messages.get(id).toObject();
    return (await ChatMessage.create({ type, system: { ...system, input: { level: 9 } } })).id;
  }, own);
  expect(living).toBeUndefined();
  for (const card of [theirs, revived, forged]) expect(await make(ann, card)).toBeUndefined();

  const [heir, again] = await Promise.all([make(gm, own), make(gm, own)]);
  await table.idle();
  expect([again, await make(ann, own), await ann.evaluate("game.user.character.uuid")]).toEqual([heir, heir, heir]);
  expect([await read(ann, heir, "isOwner"), await read(gm, heir, "system.level")]).toEqual([true, 3]);
  expect([await gm.evaluate("game.actors.size"), await read(gm, uuids[0], "system.coins")]).toEqual([4, 50]);
});

test("a replacement that is taken back and made again still inherits @long", async ({ table }) => {
  const gm = await table.join("gm");
  const coins = await gm.evaluate(
    async (uuid) => {
      const { actions, createCharacter } = game.system.api;
      const targets = [fromUuidSync(uuid)];
      await actions.depart({ targets });
      const replaces = await actions.allowReplacement({ targets, kit: true });
      const first = await createCharacter("dogs", { replaces, purse: 3 });
      await game.messages.contents.at(-1).undo();
      await first.delete();
      const second = await createCharacter("dogs", { replaces, purse: 3 });
      return [...targets, second].map(({ system }) => system.coins);
    },
    await dog(gm, { coins: 50 }),
  );
  expect(coins).toEqual([0, 80]);
});

test("a builder says so if the replacement has been made meanwhile @long", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(
    async (uuid) => {
      const { actions } = game.system.api;
      await actions.depart({ targets: [fromUuidSync(uuid)] });
      window.replaces = await actions.allowReplacement({ targets: [fromUuidSync(uuid)] });
    },
    await dog(gm),
  );
  await press(table, lastCard(gm), /^Build/);
  const builder = gm.locator(".dt-builder");
  await press(table, builder, "Surprise me");
  await gm.evaluate(
    async () => void (await (await game.system.api.createCharacter("dogs", { replaces })).sheet.close()),
  );
  await press(table, builder, "Create");
  expect(await notifications(gm)).toEqual([expect.stringContaining("only once")]);
  await expect(builder).toBeVisible();
});

test("an unlinked token is offered no employer, since it could not follow one @long", async ({ table }) => {
  const gm = await table.join("gm");
  await dog(gm);
  await createScene(gm);
  await dropActor(gm, await createActor(gm, { type: "npc", name: "Thug" }), [2, 2]);
  const thug = await gm.evaluate(() => game.scenes.active.tokens.contents[0].actor.uuid);
  await press(table, await openSheet(gm, thug), "Place in the party");
  await expect(gm.locator(".dt-picker [data-action=pick]")).toHaveText(["Dead", "Retired"]);
});
