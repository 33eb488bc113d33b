import { beforeEach, describe, expect, test } from "vitest";
import { createActor, inBothGenerations, lastCard, packEntry } from "./support";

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
      expect(kit(mange)).toEqual([20, "2 Rope"]);
    });

    test("go again if the purse has been emptied by the retry", async () => {
      await mange.update({ "system.coins": 0 });
      expect(await card.apply()).toBeFalsy();
      expect(kit(mange)).toEqual([0]);
    });

    test("go with an undo", async () => {
      await card.undo();
      expect(kit(mange)).toEqual([20]);
    });

    test.each([1, 2])("cannot be handed on, %i of them, and so are not had twice", async (quantity) => {
      await api.giveItem(mange.items.contents[0], fang, { quantity });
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

  test.each([2, 3, 4])("a gift that is cut off after %i writes and then undone is only its giver's", async (writes) => {
    const card = await cutShort(() => api.giveItem(fang.items.contents[0], mange), writes);
    await card.undo();
    expect([kit(mange), kit(fang)]).toEqual([[20], [0, "1 Gem"]]);
  });
});
