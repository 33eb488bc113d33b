import {
  cards,
  createActor,
  expect,
  expectAccessible,
  lastCard,
  notifications,
  openSheet,
  placeToken,
  queueDice,
  target,
  test,
  update,
} from "../support";
import { cardOn, createDog, createNpc, press, rollTest, stateOf, toggleMarker, use } from "./kit";

const SWORD = { from: "dogs-equipment/sword", system: { equipped: true } };
const lastNotice = async (page) => (await notifications(page)).at(-1);

test("uses run out from any mix of sheet and API, say why, and bend only for a GM", async ({ table }) => {
  const [gm, ann, bob] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const dog = await createDog(gm, "Ann", 0, ["dodge", "stabilise", "resourceful"], { owner: "player1" });
  await update(gm, dog, { "ownership.default": 2 });

  expect(await use(ann, dog, "dodge")).toBeNull();
  expect(await lastNotice(ann)).toContain("no uses at level 0");
  await update(gm, dog, { "system.level": 1 });
  expect(await use(ann, dog, "stabilise")).toBeNull();
  expect(await lastNotice(ann)).toContain("no uses at level 1");
  await update(gm, dog, { "system.level": 2 });
  expect(await use(bob, dog, "dodge")).toBeNull();

  const sheet = await openSheet(ann, dog);
  const dodge = sheet.getByRole("button", { name: "Use Dodge" });
  await dodge.click({ modifiers: ["Shift"] });
  await expect(ann.getByRole("dialog").getByLabel("Who sees it")).toBeVisible();
  await expect(ann.getByLabel("Overrule")).toHaveCount(0);
  await ann.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  expect((await stateOf(gm, dog)).spent).toEqual({});

  await dodge.click();
  await ann.getByRole("dialog").getByRole("button", { name: "Use Dodge" }).click();
  await expect(sheet.locator("li", { hasText: "Dodge" }).getByRole("img", { name: "1 of 2 uses left" })).toBeVisible();
  await use(ann, dog, "dodge");
  await dodge.click();
  await expect.poll(() => lastNotice(ann)).toContain("no uses left until a New Day");
  expect(await use(ann, dog, "dodge", { overrule: true })).toBeNull();
  await expect(cards(gm)).toHaveCount(2);

  await (await openSheet(gm, dog)).getByRole("button", { name: "Use Dodge" }).click({ modifiers: ["Shift"] });
  await gm.getByLabel("Overrule").check();
  await gm.getByRole("dialog").getByRole("button", { name: "Use Dodge" }).click();
  await expect(lastCard(ann)).toContainText("Allowed by the referee");
  await update(gm, dog, { "system.level": 3 });
  expect(await use(ann, dog, "dodge")).not.toBeNull();

  await table.leave(gm);
  await use(ann, dog, "resourceful", { name: "<b>Rope</b>" });
  expect(await stateOf(ann, dog)).toMatchObject({ spent: { dodge: 3, resourceful: 1 }, possessions: ["<b>Rope</b>"] });
});

test("reactions are buttons on the card that they answer, for whoever has a use left", async ({ table }) => {
  const [gm, ann, bob] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const dog = await createDog(gm, "Ann", 1, ["dodge", "solid-aura", "luck", SWORD], { owner: "player1" });
  const wizard = { system: { attributes: { int: { value: 18 } } } };
  const foe = await createDog(gm, "Foe", 2, [SWORD, "dogs-equipment/ring-of-magic-dart", "vision"], wizard);
  const offers = (page, card) => cardOn(page, card).locator("[data-verb=offer]");

  const blow = await use(gm, foe, "sword", { targets: [dog], dice: [15, 3] });
  expect((await stateOf(gm, dog)).hp).toBe(15);
  await expect(offers(ann, blow)).toHaveText([/Dodge/]);
  await expect(offers(bob, blow)).toHaveCount(0);
  await expectAccessible(cardOn(ann, blow));
  table.delay(50);
  await offers(ann, blow).dblclick();
  await table.idle();
  table.delay(0);
  expect(await stateOf(gm, dog)).toMatchObject({ hp: 20, spent: { dodge: 1 } });
  await table.reload(bob);
  await expect(cardOn(bob, blow)).toContainText("Cancelled");
  await expect(offers(ann, await use(gm, foe, "sword", { targets: [dog], dice: [15, 1] }))).toHaveCount(0);

  const spying = await use(gm, foe, "vision", { targets: [dog] });
  await expect(offers(ann, spying)).toHaveText([/Solid Aura/]);
  const resisted = await use(ann, dog, "solid-aura");
  await expect(cardOn(gm, resisted)).toContainText("escapes Vision");
  await expect(offers(ann, spying)).toHaveCount(0);
  await press(ann, resisted, "undo");

  const dart = await use(gm, foe, "ring-of-magic-dart", { targets: [dog], dice: [5] });
  expect((await stateOf(gm, dog)).hp).toBe(10);
  await expect(offers(ann, dart)).toHaveText([/Solid Aura/]);
  await offers(ann, dart).click();
  await expect.poll(async () => (await stateOf(gm, dog)).hp).toBe(17);

  async function luck(card, face) {
    await queueDice(ann, [face]);
    await offers(ann, card).filter({ hasText: "Luck" }).click();
    await expect(lastCard(gm)).toContainText("Luck");
    await table.idle();
    await expect(offers(ann, card)).toHaveCount(0);
    await gm.evaluate((dog) => fromUuidSync(dog).items.getName("Luck").update({ "system.uses.spent": 0 }), dog);
    await expect(lastCard(ann).getByRole("button", { name: "Luck" })).toHaveCount(1);
  }
  await luck(await use(ann, dog, "sword", { targets: [foe], dice: [2, 4] }), 9);
  expect((await stateOf(gm, foe)).hp).toBe(15);
  await luck(await use(ann, dog, "sword", { targets: [foe], dice: [20, 6] }), 8);
  expect((await stateOf(gm, foe)).hp).toBe(15);

  await luck(await use(ann, dog, "sword", { dice: [2, 1] }), 19);
  await target(ann, [await placeToken(gm, foe)]);
  await lastCard(ann).getByRole("button", { name: "Choose a target" }).click();
  await expect.poll(async () => (await stateOf(gm, foe)).hp).toBe(13);

  const failed = await rollTest(ann, dog, "str", [18]);
  await queueDice(ann, [4]);
  await offers(ann, failed).filter({ hasText: "d6" }).click();
  await expect.poll(async () => (await stateOf(gm, dog)).hp).toBe(13);
  await luck(failed, 3);
  expect((await stateOf(gm, dog)).hp).toBe(17);
});

test("timed effects change rolls and refresh, and Berserk's damage falls once however it ends @long", async ({
  table,
}) => {
  const [gm, ann] = [await table.join("gm"), await table.join("player1")];
  const assistant = await table.join("assistant");
  const dog = await createDog(gm, "Ann", 9, ["berserk", "bless", "curse", "centering", "dodge", SWORD], {
    owner: "player1",
  });
  const foe = await createNpc(gm, "Guard", 1, { ac: { value: 15 } });
  const hp = async () => (await table.idle(), await stateOf(gm, dog)).hp;
  const sheet = await openSheet(ann, dog);

  await use(ann, dog, "bless", { targets: [foe], dice: [6] });
  await use(ann, dog, "bless", { targets: [foe], dice: [1] });
  await use(ann, dog, "curse", { targets: [foe], dice: [2] });
  expect((await stateOf(gm, foe)).markers).toEqual(["blessed 10", "cursed 11"]);
  await expect(cardOn(gm, await rollTest(gm, foe, "str", [12, 5, 2]))).toContainText("Success");
  await expect(cardOn(gm, await rollTest(gm, foe, "str", [12, 4, 2]))).toContainText("Failure");

  await press(gm, await use(ann, dog, "berserk", { dice: [2] }), "undo");
  await use(ann, dog, "berserk", { dice: [6] });
  const rage = await use(ann, dog, "berserk", { dice: [2, 1, 1] });
  expect(await hp()).toBe(18);
  await update(gm, dog, { "system.hp.value": 20 });
  await use(ann, dog, "sword", { targets: [foe], dice: [1, 5, 1, 2] });
  expect((await stateOf(gm, foe)).hp).toBe(8);

  for (const page of [gm, assistant]) await queueDice(page, [1, 2, 1, 2, 1, 2]);
  const shorten = sheet.getByRole("button", { name: "One turn less of Berserk" });
  await shorten.click();
  await expect(sheet.locator(".dt-timers")).toContainText("1 turn");
  await expectAccessible(sheet);
  await queueDice(ann, [1, 2]);
  await shorten.click();
  await expect(lastCard(ann)).toContainText("Berserk ends");
  await expect.poll(hp).toBe(17);
  await expect(lastCard(ann).locator("[data-verb=offer]")).toHaveCount(0);

  await toggleMarker(ann, dog, "berserk");
  await queueDice(ann, [1, 2]);
  await toggleMarker(ann, dog, "berserk");
  await expect.poll(hp).toBe(14);
  // The card that ended this rage stands in the way of undoing it.
  expect(await gm.evaluate((id) => game.messages.get(id).undo(), rage)).toBe(false);
  await toggleMarker(ann, dog, "berserk");
  await queueDice(ann, [1, 2]);
  await sheet.getByRole("button", { name: "End Berserk" }).click();
  await expect.poll(hp).toBe(11);

  await use(ann, dog, "berserk", { dice: [3] });
  const calm = await use(ann, dog, "centering", { dice: [2, 2] });
  expect(await stateOf(gm, dog)).toMatchObject({ hp: 7, markers: [] });
  await press(gm, calm, "undo");
  expect(await stateOf(gm, dog)).toMatchObject({ hp: 11, markers: ["berserk 3"] });

  await table.leave(gm);
  await table.leave(assistant);
  await queueDice(ann, [1, 1]);
  await sheet.getByRole("button", { name: "End Berserk" }).click();
  await expect.poll(async () => (await stateOf(ann, dog)).hp).toBe(9);
  await expect(cards(ann).locator(".dt-card-head", { hasText: "Berserk ends" })).toHaveCount(4);
});

test("a level gate holds until a GM overrules it, and Banish stops at its count", async ({ table }) => {
  const [gm, ann] = [await table.join("gm"), await table.join("player1")];
  const dog = await createDog(gm, "Ann", 2, ["banish"], { owner: "player1" });
  const imps = [await createNpc(gm, "Duke", 2), await createNpc(gm, "Imp", 1), await createNpc(gm, "Sprite", 0)];
  const markers = () => Promise.all(imps.map(async (imp) => (await stateOf(gm, imp)).markers.join()));

  const card = await use(ann, dog, "banish", { targets: imps, dice: [1] });
  await press(gm, card, "apply");
  expect(await markers()).toEqual(["", "banished", ""]);
  await expect(cardOn(ann, card).getByRole("button", { name: "Overrule" })).toHaveCount(0);
  await cardOn(gm, card).getByRole("button", { name: "Overrule: affect Duke" }).click();
  await expect.poll(markers).toEqual(["banished", "banished", ""]);
  await expect(cardOn(gm, card).getByRole("button", { name: "Overrule" })).toHaveCount(0);
  expect((await stateOf(gm, dog)).spent).toEqual({ banish: 1 });

  const bully = await createActor(gm, { type: "npc", system: { level: 7 }, items: ["dogs-skills/terrify"] });
  const scare = await use(gm, bully, "terrify", { targets: [dog] });
  await expect(cardOn(gm, scare)).toContainText("level is at most 8");
  await expect(cardOn(ann, scare)).toContainText("Terrified");
  await expect(cardOn(ann, scare).locator(".dt-card")).not.toContainText(/\d/);
});

test("Crack Shot spends a loaded shot, and Sunder takes a dog's armour before its shield", async ({ table }) => {
  const gm = await table.join("gm");
  const worn = ["medium-armour", "shield"].map((slug) => ({
    from: `dogs-equipment/${slug}`,
    system: { equipped: true },
  }));
  const dog = await createDog(gm, "Ann", 5, ["crack-shot", "sunder", "dogs-equipment/crossbow"]);
  const foe = await createDog(gm, "Foe", 1, ["crack-shot", ...worn]);

  await use(gm, dog, "crack-shot", { targets: [foe] });
  expect(await use(gm, dog, "crack-shot", { targets: [foe] })).toBeNull();
  expect(await use(gm, foe, "crack-shot", { targets: [dog] })).toBeNull();
  expect(await lastNotice(gm)).toContain("needs a ranged weapon");
  expect(await stateOf(gm, foe)).toMatchObject({ hp: 12, ac: 15 });

  for (const ac of [13, 11, 10, 10]) {
    await use(gm, dog, "sunder", { targets: [foe] });
    expect((await stateOf(gm, foe)).ac).toBe(ac);
  }
  expect((await stateOf(gm, dog)).spent).toEqual({ "crack-shot": 1, sunder: 4 });
});
