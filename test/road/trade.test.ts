import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { click, createActor, itemOf, lastCard, look, openTable, packEntry, press, startFight } from "./support";

let table, gm, one, two, start;

beforeAll(async () => {
  table = await openTable();
  ({ gm } = table);
  const items = ["dogs-equipment/sword", { from: "dogs-equipment/rope", system: { quantity: 3, price: 4 } }];
  await createActor(gm, { type: "dog", name: "Mange", owner: "player1", system: { coins: 100 }, items });
  await createActor(gm, { type: "dog", name: "Fang", owner: "player2" });
  [one, two] = [await table.join("player1"), await table.join("player2")];
  start = await table.save();
});
beforeEach(() => table.reset(start));

const named = (client, name) => client.game.actors.getName(name);
const told = (client) => client.preview.notifications.at(-1)?.message;
const seen = (client, { id }) => client.game.messages.get(id);
const labels = async (card) => (await look(card)).buttons.map(({ label }) => label);

/** Coins first, then each thing with its quantity. */
function kit(name: string) {
  const { system, items } = named(gm, name);
  return [system.coins, ...items.map((item) => `${item.system.quantity} ${item.name}`)];
}

async function act(client, action: string, request: object) {
  const card = await client.game.system.api.actions[action](request);
  await table.idle();
  return card;
}

describe("shopping", () => {
  const buy = (quote, more = {}) => act(one, "buy", { actor: named(one, "Mange"), quote: quote.id, ...more });

  test.each([
    [{ name: " dAGGER " }, { name: "Dagger", type: "weapon", system: { slug: "dagger" } }],
    [
      { name: "Dagger", category: "weapon" },
      { type: "weapon", system: { slug: "dagger" } },
    ],
    [{ name: "lightarmour" }, { name: "Light Armour", type: "armour" }],
    [
      { name: "Cleaver", category: "weapon" },
      { name: "Cleaver", type: "weapon" },
    ],
    [
      { name: "Goat bell", category: "mundane" },
      { name: "Goat bell", type: "possession" },
    ],
  ])("a quote for %o sells the real thing", async (terms, bought) => {
    await buy(await act(gm, "quotePrice", { ...terms, price: 30 }));
    const item = named(one, "Mange").items.contents.at(-1);
    expect(item.toObject()).toMatchObject(bought);
    if (item.type === "weapon") expect((await item.use({ targets: [] })).system.action).toBe("dogAttack");
  });

  test("a stall rolls a price for each ware, and sells each at its own", async () => {
    const lamp = await gm.Item.create({ name: "Lamp", type: "possession" });
    const dagger = await packEntry(gm, "dogs-equipment/dagger");
    gm.preview.queueDice([2, 5, 7]);
    const wares = [dagger, lamp.uuid, { category: "service", name: "A guide", price: 3 }];
    const stall = await act(gm, "stall", { wares, name: "Tinker" });
    expect((await look(seen(one, stall))).text).toMatch(
      /^Tinker.*Dagger: 25 coins Lamp: 7 coins A guide: 3 coins a day/,
    );
    expect(lamp.system.price).toBe(7);
    await buy(stall, { ware: 1 });
    await press(table, lastCard(one), "Buy another");
    await buy(stall);
    expect(kit("Mange")).toEqual([61, "1 Sword", "3 Rope", "1 Lamp", "1 Lamp", "1 Dagger"]);
    expect(await buy(stall, { ware: 3 })).toBeNull();
    expect(await act(one, "stall", { wares: [{ category: "house", price: 0 }] })).toBeNull();
    expect(await buy(await act(gm, "stall", { wares: [lamp], mode: "gm" }))).toBeNull();
  });

  test("Buy another is refused once the price has changed", async () => {
    const quote = await act(gm, "quotePrice", { name: "Dagger", price: 2 });
    await buy(quote);
    await quote.update({ "system.input.price": 90 });
    await table.idle();
    await press(table, lastCard(one), "Buy another");
    expect([kit("Mange")[0], told(one)]).toEqual([98, expect.stringContaining("changed")]);
  });

  test("draughts that are bought together are one stack", async () => {
    await buy(await act(gm, "quotePrice", { name: "Healing Draught", price: 2 }), { quantity: 3 });
    expect(kit("Mange")).toEqual([94, "1 Sword", "3 Rope", "3 Healing Draught"]);
  });

  test("a price that changes while the list is open is not paid", async () => {
    const stall = await act(gm, "stall", { wares: [{ name: "Dagger", price: 20 }] });
    await press(table, seen(one, stall), "Buy as Mange");
    await stall.update({ "system.input.wares": [{ ...stall.system.input.wares[0], price: 50 }] });
    await table.idle();
    await click(table, { element: one.document.querySelector(".dt-picker [data-action=pick]") });
    expect([told(one), kit("Mange")[0]]).toEqual(["The referee has changed a price.", 100]);
  });

  test("a player's question is answered by one quote", async () => {
    const goods = await packEntry(one, "dogs-equipment/dagger");
    const asked = await act(one, "askPrice", { actor: named(one, "Mange"), goods, mode: "self" });
    expect([(await look(asked)).text, await labels(asked)]).toEqual(["Price How much for Dagger?", []]);
    gm.preview.queueDice([1, 2]);
    await press(table, seen(gm, asked), "Quote a price");
    expect((await look(lastCard(one))).text).toMatch(/Dagger.*12 coins.*Buy as Mange/);
    expect(await labels(seen(gm, asked))).toEqual([]);
  });
});

describe("selling", () => {
  const sell = (client, slug, terms = {}) =>
    act(client, "sell", { item: itemOf(named(client, "Mange"), slug), ...terms });

  test("a player's sale waits for the GM, and sells once however often it is offered", async () => {
    const [first, second] = [await sell(one, "sword", { price: 900 }), await sell(one, "sword", { price: 900 })];
    await first.apply();
    expect(kit("Mange")).toEqual([100, "1 Sword", "3 Rope"]);
    for (const card of [first, second]) await seen(gm, card).apply();
    expect(kit("Mange")).toEqual([1000, "3 Rope"]);
    await seen(gm, first).undo();
    expect(kit("Mange").sort()).toEqual(["1 Sword", 100, "3 Rope"].sort());
  });

  test("with no price it goes for its worth, or else for a roll", async () => {
    await sell(gm, "rope", { quantity: 2 });
    gm.preview.queueDice([3, 1]);
    await sell(gm, "sword");
    expect(await sell(gm, "rope", { quantity: 2 })).toBeNull();
    expect(kit("Mange")).toEqual([139, "1 Rope"]);
  });

  test.each([false, true])("only the GM's price replaces a player's, at once (approving: %s)", async (approves) => {
    await gm.game.settings.set("dogs-and-toads", "gmApproves", approves);
    const asked = await sell(one, "rope", { price: 50 });
    expect(await sell(one, "rope", { instead: asked.id })).toBeNull();
    await sell(gm, "rope", { price: 2, instead: asked.id });
    await seen(gm, asked).apply();
    expect((await look(asked)).states).toEqual(["cancelled"]);
    expect(kit("Mange")).toEqual([102, "1 Sword", "2 Rope"]);
  });
});

describe("loot", () => {
  const claws = { name: "Claws", type: "weapon", system: { hands: 0 } };
  const opponent = (name, hp) =>
    createActor(gm, {
      type: "npc",
      name,
      system: { coins: 7, hp: { value: hp } },
      items: ["dogs-equipment/mace", claws],
    });
  const loot = (client, from, slug?) =>
    act(client, "loot", {
      actor: named(client, client === one ? "Mange" : "Fang"),
      from: from.uuid,
      goods: slug && (itemOf(from, slug)?.uuid ?? slug),
    });

  async function fight() {
    const cast = [await opponent("Truename", 0), await opponent("Runner", 5), await opponent("Lurker", 0)];
    const combat = await startFight(gm, [named(gm, "Mange"), ...cast]);
    await combat.combatants.getName("Truename").update({ name: "Stranger" });
    await combat.combatants.getName("Lurker").update({ hidden: true });
    await combat.delete();
    await table.idle();
    return cast;
  }

  test("only what the table saw fall is offered, under the name that it knew", async () => {
    const [body, runner, lurker] = await fight();
    const card = lastCard(one);
    expect((await look(card)).text).toBe("Loot Stranger had 7 coins, Mace. Loot as Mange");
    expect((await look(await loot(one, body))).text).toContain("Mange gets 7 coins from Stranger");
    for (const [from, slug] of [[runner], [lurker], [body, "Claws"]]) expect(await loot(one, from, slug)).toBeNull();

    // A player's copy of the card offers nothing, and neither does someone who has got up again.
    const { system } = card.toObject();
    const input = { fallen: [{ uuid: lurker.uuid, name: "Lurker" }] };
    await one.ChatMessage.create({ type: "card", system: { ...system, input } });
    await body.update({ "system.hp.value": 1 });
    for (const from of [lurker, body]) expect(await loot(one, from, "mace")).toBeNull();
    expect(kit("Mange")).toEqual([107, "1 Sword", "3 Rope"]);
  });

  test("the fallen who were cleared from the tracker are offered too, and so are unlinked tokens", async () => {
    const [thug, lurker, guard] = [await opponent("Thug", 0), await opponent("Lurker", 0), await opponent("Guard", 5)];
    const scene = await gm.Scene.create({ name: "Yard", active: true });
    const [token] = await scene.createEmbeddedDocuments("Token", [{ name: "Shadow", actorId: guard.id }]);
    const combat = await startFight(gm, [named(gm, "Mange"), thug, lurker]);
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: guard.id, tokenId: token.id, sceneId: scene.id }]);
    await token.actor.update({ "system.hp.value": 0 });
    await combat.combatants.getName("Lurker").update({ hidden: true });
    for (const name of ["Thug", "Lurker"]) await combat.combatants.getName(name).delete();
    await table.idle();
    await combat.delete();
    await table.idle();
    expect((await look(lastCard(one))).text).toBe(
      "Loot Thug had 7 coins, Mace. Shadow had 7 coins, Mace. Loot as Mange",
    );
    for (const from of [thug, token.actor]) for (const slug of [undefined, "mace"]) await loot(two, from, slug);
    expect([kit("Fang"), kit("Thug"), kit("Guard")]).toEqual([
      [14, "1 Mace", "1 Mace"],
      [0, "1 Claws"],
      [7, "1 Mace", "1 Claws"],
    ]);
  });

  test.each([undefined, "mace"])(
    "of two who grab %s at once, the first has it until they put it back",
    async (slug) => {
      const [body] = await fight();
      const [first, second] = await Promise.all([loot(one, body, slug), loot(two, body, slug)]);
      expect([kit("Mange"), kit("Fang")]).toEqual([
        slug ? [100, "1 Sword", "3 Rope", "1 Mace"] : [107, "1 Sword", "3 Rope"],
        [0],
      ]);
      expect([told(two), (await look(second)).text]).toEqual(
        Array(2).fill(expect.stringContaining("already been taken")),
      );
      await first.undo();
      await table.idle();
      await loot(two, body, slug);
      await first.apply();
      expect([kit("Mange"), kit("Fang")]).toEqual([[100, "1 Sword", "3 Rope"], slug ? [0, "1 Mace"] : [7]]);
    },
  );
});
