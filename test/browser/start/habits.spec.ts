import {
  cards,
  createActor,
  drag,
  dropDocument,
  expect,
  lastCard,
  notifications,
  openSheet,
  packUuid,
  queueDice,
  test,
  update,
} from "../support";
import { actors, AWKWARD, button, expectReadable } from "./windows";

const itemsOf = (page, uuid) => page.evaluate((uuid) => fromUuidSync(uuid).items.map((item) => item.uuid), uuid);
const lastSystem = (page) => page.evaluate(() => game.messages.contents.at(-1).toObject().system);

test("each hotbar macro uses its own item or test, whatever it is called @long", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const dog = await createActor(gm, {
    type: "dog",
    name: AWKWARD,
    owner: "player1",
    system: { level: 3 },
    items: [{ from: "dogs-equipment/sword", name: AWKWARD }, "dogs-skills/insight-find", "dogs-skills/insight-intuit"],
  });
  const items = await itemsOf(gm, dog);
  const sheet = await openSheet(player, dog);
  const slot = (number) => player.locator(`#hotbar [data-slot="${number}"]`);
  for (const [index, uuid] of items.entries()) {
    await drag(sheet.locator(`[data-item-id="${uuid.split(".").at(-1)}"] img`).first(), slot(index + 1));
  }
  await drag(sheet.locator('[data-test="dex"]'), slot(4));
  await dropDocument(slot(5), packUuid("rules/guild-dogs", "JournalEntry"));
  await expect(slot(5)).toHaveAccessibleName(/Guild Dogs/);
  await expect(slot(4)).toHaveAccessibleName(`${AWKWARD}: DEX`);
  await player.keyboard.press("Escape");

  await update(gm, items[1], { name: "Nose" });
  for (const [index, item] of [...items, ""].entries()) {
    await slot(index + 1).click();
    await expect(cards(player)).toHaveCount(index + 1);
    expect(await lastSystem(player)).toMatchObject({ actor: dog, item });
  }
  expect((await lastSystem(player)).input.attribute).toBe("dex");

  await gm.evaluate((uuid) => void fromUuidSync(uuid).delete(), items[0]);
  await table.idle();
  await slot(1).click();
  await expect.poll(() => notifications(player)).toEqual(["What this macro used has been deleted or given away."]);

  await test.step("every macro in the compendium runs", async () => {
    await createActor(gm, { type: "toad", owner: "player1" });
    await gm.evaluate(async () => {
      for (const macro of await game.packs.get("dogs-and-toads.macros").getDocuments()) await macro.execute();
    });
    const types = (await actors(gm)).map(({ type }) => type).sort();
    expect(types).toEqual(["dog", "dog", "monster", "npc", "npc", "npc", "toad", "toad"]);
    await expect(gm.locator("#dt-referee, #dt-opponents, #dt-welcome, .dt-builder")).toHaveCount(5);
  });
});

test("roll links roll for the reader, and a dragged item changes hands", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await createActor(gm, { type: "toad", name: "Ann", owner: "player1", system: { skills: { hurt: { value: 3 } } } });
  const giver = await createActor(gm, { type: "dog", name: "Brack", owner: "player1", items: ["dogs-equipment/axe"] });
  const taker = await createActor(gm, { type: "dog", name: "Cur", ownership: { default: 1 } });
  const content = "[[/test hurt complex]] [[/TEST  Dex, -2]]{Duck!} [[/price 3]] [[/test swim]] [[/price 9]]";
  await gm.evaluate((content) => void ChatMessage.create({ content }), content);

  const links = cards(player).first().locator(".dt-link");
  await expect(links).toHaveText(["Hurt (Threshold 6)", "Duck!", "Price (3d10)", "test swim", "price 9"]);
  await expectReadable(cards(player).first().locator(".message-content"));
  await queueDice(player, [3, 3, 6, 8, 3, 9, 6]);
  await links.nth(0).click();
  await expect(lastCard(gm).locator(".dt-verdict")).toHaveText("Success");
  await links.nth(1).press("Enter");
  await expect(lastCard(gm)).toContainText("8 is not under 8");
  await links.nth(2).click();
  await expect(lastCard(gm)).toContainText("396");
  await links.nth(4).click();
  await expect.poll(() => notifications(player)).toEqual(['"digits" must be a whole number from 1 to 6.']);
  await cards(gm).first().locator(".dt-link").first().click();
  await expect(button(lastCard(player), "Roll for Ann")).toBeVisible();

  await test.step("a gift to another player's character moves, and can be taken back", async () => {
    const [axe] = await itemsOf(gm, giver);
    const carried = async () => [(await itemsOf(gm, giver)).length, (await itemsOf(gm, taker)).length];
    await dropDocument(await openSheet(player, taker), axe);
    await expect(lastCard(player)).toContainText("Cur gets Axe from Brack");
    await expect.poll(carried).toEqual([0, 1]);
    await expectReadable(lastCard(player).locator(".dt-card"));
    await button(lastCard(player), "Undo").click();
    await expect.poll(carried).toEqual([1, 0]);

    await dropDocument(await openSheet(gm, taker), axe);
    await expect.poll(carried).toEqual([0, 1]);
    const [given] = await itemsOf(gm, taker);
    await player.keyboard.press("Escape");
    await dropDocument(await openSheet(player, giver), given);
    await expect.poll(() => notifications(player)).toContain("You do not own Cur.");
    expect(await carried()).toEqual([0, 1]);
  });
});
