import { beforeEach, describe, expect, test } from "vitest";
import { createActor, inBothGenerations, lastCard, look, packEntry, press } from "./support";

inBothGenerations((theTable) => {
  let table, gm, api, mange, fang, quote;
  const kit = ({ system, items }) => [system.coins, ...items.map((item) => `${item.system.quantity} ${item.name}`)];

  /** Only the card and its new item land. */
  async function cutShort(act: () => Promise<unknown>, writes = 2) {
    table.cutAfter(writes);
    await act().catch(() => null);
    await table.idle();
    expect(table.reconnect()).toBe(true);
    return lastCard(gm);
  }

  beforeEach(async () => {
    table = theTable();
    ({ gm } = table);
    ({ api } = gm.game.system);
    mange = await createActor(gm, { type: "dog", name: "Mange", system: { coins: 20 } });
    fang = await createActor(gm, { type: "dog", name: "Fang", items: [{ name: "Gem", type: "possession" }] });
    quote = await api.actions.quotePrice({ goods: await packEntry(gm, "dogs-equipment/rope"), price: 7 });
  });

  describe("goods that arrive as the GM is cut off, before they are paid for,", () => {
    let card;
    beforeEach(async () => {
      card = await cutShort(() => api.actions.buy({ actor: mange, quote, quantity: 2 }));
      expect([kit(mange), (await look(card)).text]).toEqual([[20, "2 Rope"], expect.stringContaining("Unfinished")]);
    });

    test("go again if the purse has been emptied by the retry", async () => {
      await mange.update({ "system.coins": 0 });
      expect(await card.apply()).toBeFalsy();
      expect(kit(mange)).toEqual([0]);
    });

    test("go with an undo, whatever has come between", async () => {
      await api.actions.harm({ targets: [mange], amount: 1 });
      await card.undo();
      expect(kit(mange)).toEqual([20]);
    });

    test.each([1, 2])("cannot be handed on, %i of them, and so are not had twice", async (quantity) => {
      await api.giveItem(mange.items.contents[0], fang, { quantity });
      expect(gm.preview.notifications.at(-1).message).toContain("Rope: the card is unfinished");
      await card.apply();
      expect([kit(mange), kit(fang)]).toEqual([
        [6, "2 Rope"],
        [0, "1 Gem"],
      ]);
    });

    test("stay through later cards once they are paid for, and so does a copy of them", async () => {
      await fang.createEmbeddedDocuments("Item", [mange.items.contents[0].toObject()]);
      await card.apply();
      await api.actions.pay({ targets: [mange, fang], amount: 2 });
      expect([kit(mange), kit(fang)]).toEqual([
        [7, "2 Rope"],
        [1, "1 Gem", "2 Rope"],
      ]);
    });
  });

  test("other cards never delete what may be the only copy", async () => {
    const card = await cutShort(() => api.giveItem(fang.items.contents[0], mange), 3);
    await api.actions.pay({ targets: [mange, fang], amount: 2 });
    await fang.delete();
    expect(await card.undo()).toBeFalsy();
    expect(await api.actions.sell({ item: mange.items.contents[0], price: 4 })).not.toBeNull();
    expect(kit(mange)).toEqual([25]);
  });

  test("half an undo outlasts a clearing of the chat and any number of cards, and is finished from the GM's list", async () => {
    const card = await api.giveItem(fang.items.contents[0], mange);
    await cutShort(() => card.undo(), 1);
    for (let count = 0; count < 55; count++) await api.actions.pay({ targets: [mange, fang], amount: 1, each: true });
    await gm.ChatMessage.deleteDocuments(gm.game.messages.map(({ id }) => id));
    expect(gm.game.messages.contents).toEqual([card]);
    await table.leave(gm);
    gm = await table.join("gm");
    await press(table, lastCard(gm), "Apply all");
    expect([mange, fang].map(({ uuid }) => kit(gm.fromUuidSync(uuid)))).toEqual([[75], [55, "1 Gem"]]);
  });

  test.each([
    ["apply", [[20, "1 Gem"], [0]]],
    ["undo", [[20], [0, "1 Gem"]]],
  ])("an undo that is cut off is put to the returning GM, and %s ends it", async (verb, end) => {
    const card = await api.giveItem(fang.items.contents[0], mange);
    await cutShort(() => card.undo(), 2);
    await table.leave(gm);
    gm = await table.join("gm");
    expect((await look(lastCard(gm))).text).toContain("Take back: Mange: gets Gem");
    await gm.game.messages.get(card.id)[verb]();
    expect([mange, fang].map(({ uuid }) => kit(gm.fromUuidSync(uuid)))).toEqual(end);
  });

  test("a condition that is cut off cannot be ended by another card, and goes if it is warded off", async () => {
    const [curse] = await fang.createEmbeddedDocuments("Item", [(await packEntry(gm, "dogs-skills/curse")).toObject()]);
    await mange.createEmbeddedDocuments("Item", [(await packEntry(gm, "dogs-skills/solid-aura")).toObject()]);
    for (const dog of [mange, fang]) await dog.update({ "system.level": 2 });
    const card = await cutShort(() => curse.use({ targets: [mange] }), 3);
    expect(mange.effects.size).toBe(1);
    await api.actions.setCondition({ targets: [mange], condition: "cursed", active: false });
    expect(gm.preview.notifications.at(-1).message).toContain("the card is unfinished");
    await press(table, card, /Solid Aura/);
    expect(mange.effects.size).toBe(0);
  });

  test("a condition that half an undo brought back holds up the undo of an earlier card, and then goes with it", async () => {
    const blind = (active) => api.actions.setCondition({ targets: [fang], condition: "blind", active });
    const [begun, ended] = [await blind(true), await blind(false)];
    await cutShort(() => ended.undo(), 1);
    expect(await begun.undo()).toBeFalsy();
    expect(gm.preview.notifications.at(-1).message).toContain("Blind: the card is unfinished");
    expect([await ended.undo(), await begun.undo(), fang.effects.size]).toEqual([true, true, 0]);
  });

  test.each([2, 3])("a stack stays while a gift from it is cut off after %i writes", async (writes) => {
    await fang.items.contents[0].update({ "system.quantity": 5 });
    const first = await api.giveItem(fang.items.contents[0], mange, { quantity: 3 });
    const cur = await createActor(gm, { type: "dog", name: "Cur" });
    const second = await cutShort(() => api.giveItem(mange.items.contents[0], cur, { quantity: 1 }), writes);
    expect(await first.undo()).toBeFalsy();
    expect([await second.undo(), await first.undo()]).toEqual([true, true]);
    expect([fang, mange, cur].map(kit)).toEqual([[0, "5 Gem"], [20], [0]]);
  });

  test("a gift cannot be taken back while passing it on is cut off", async () => {
    const first = await api.giveItem(fang.items.contents[0], mange);
    const cur = await createActor(gm, { type: "dog", name: "Cur" });
    const second = await cutShort(() => api.giveItem(mange.items.contents[0], cur));
    expect(await first.undo()).toBeFalsy();
    expect([await second.undo(), await first.undo()]).toEqual([true, true]);
    expect([fang, mange, cur].map(kit)).toEqual([[0, "1 Gem"], [20], [0]]);
  });

  test.each([
    ["gift", () => api.giveItem(fang.items.contents[0], mange), [[72, "1 Gem"], [52]]],
    [
      "purchase",
      () => api.actions.buy({ actor: mange, quote }),
      [
        [65, "1 Rope"],
        [52, "1 Gem"],
      ],
    ],
    ["payment", () => api.actions.pay({ actor: mange, targets: [fang], amount: 10 }), [[62], [62, "1 Gem"]]],
  ])("a %s that is cut off outlasts any number of cards, with no reload", async (_name, act, end) => {
    const card = await cutShort(act);
    for (let count = 0; count < 52; count++) await api.actions.pay({ targets: [mange, fang], amount: 1, each: true });
    expect([await card.apply(), kit(mange), kit(fang)]).toEqual([true, ...end]);
  });

  test.each([true, false])(
    "a purchase that is cut off is not finished by another order; undone: %s",
    async (undone) => {
      const card = await cutShort(() => api.actions.buy({ actor: mange, quote, quantity: 2 }));
      if (undone) await card.undo();
      await api.actions.buy({ actor: mange, quote });
      expect([mange.system.coins, (await look(card)).states]).toEqual([13, [undone ? "undone" : "waiting"]]);
    },
  );

  test("a purchase that is under way is not taken for one that was cut off", async () => {
    const first = api.actions.buy({ actor: mange, quote });
    await new Promise((resolve) => gm.Hooks.once("createChatMessage", resolve));
    await Promise.all([first, api.actions.buy({ actor: mange, quote })]);
    expect(mange.system.coins).toBe(6);
  });

  test("neither stack can be spent while a gift between them is cut off", async () => {
    await fang.items.contents[0].update({ "system.quantity": 5 });
    await api.giveItem(fang.items.contents[0], mange, { quantity: 2 });
    const card = await cutShort(() => api.giveItem(fang.items.contents[0], mange, { quantity: 2 }));
    for (const { items } of [mange, fang]) await api.actions.sell({ item: items.contents[0], price: 1, quantity: 2 });
    expect([await card.apply(), kit(mange), kit(fang)]).toEqual([true, [20, "4 Gem"], [0, "1 Gem"]]);
  });

  test("a card that is cut off again, as it is undone, is news to the GM again", async () => {
    const { id } = await cutShort(() => api.giveItem(fang.items.contents[0], mange));
    await table.leave(gm);
    gm = await table.join("gm");
    await press(table, lastCard(gm), "Apply all");
    await cutShort(() => gm.game.messages.get(id).undo());
    await table.leave(gm);
    gm = await table.join("gm");
    expect((await look(lastCard(gm))).text).toContain("Take back");
  });

  test("a curse comes back when the one that replaced it is undone, re-applied and warded off", async () => {
    const [curse] = await fang.createEmbeddedDocuments("Item", [(await packEntry(gm, "dogs-skills/curse")).toObject()]);
    await mange.createEmbeddedDocuments("Item", [(await packEntry(gm, "dogs-skills/solid-aura")).toObject()]);
    for (const dog of [mange, fang]) await dog.update({ "system.level": 2 });
    await curse.use({ targets: [mange] });
    const first = mange.effects.map(({ id }) => id);
    const second = await curse.use({ targets: [mange] });
    await second.undo();
    await second.apply();
    await press(table, second, /Solid Aura/);
    expect([first.length, mange.effects.map(({ id }) => id)]).toEqual([1, first]);
  });

  test("a mangled card can be deleted", async () => {
    await quote.update({ "system.outcome.rows": [{ id: "x" }] });
    await quote.delete();
    expect(gm.game.messages.size).toBe(0);
  });

  test("an actor that is made again under its id is not owed what the first one had", async () => {
    const card = await api.giveItem(fang.items.contents[0], mange);
    await mange.delete();
    const again = await gm.Actor.create({ _id: mange.id, type: "dog", name: "Mange" }, { keepId: true });
    expect((await look(card)).states).toEqual(["gone"]);
    expect([await card.apply(), await card.undo(), kit(again), kit(fang)]).toEqual([false, false, [0], [0]]);
  });

  test.each([2, 3, 4])("a gift that is cut off after %i writes and then undone is only its giver's", async (writes) => {
    const card = await cutShort(() => api.giveItem(fang.items.contents[0], mange), writes);
    await card.undo();
    expect([kit(mange), kit(fang)]).toEqual([[20], [0, "1 Gem"]]);
  });
});
