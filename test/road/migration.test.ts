import { describe, expect, test } from "vitest";
import { differences, itemOf, look, openTable, undoInOrder } from "./support";

/** Hits, a Dodge, healing, a shot with Luck, Bless, a gift, Swift, a card that is undone and one that waits. */
const PLAYED = "test/fixtures/world-format-1-reactions.json";
const OLD_RECEIPTS = {
  kept: [{ key: "gone-row", state: "applied", at: 9e15, dice: false, steps: [] }],
  settledAt: 9e15,
};
const flags = { "dogs-and-toads": { receipts: OLD_RECEIPTS } };

const formatOf = (table) => table.world.settings["dogs-and-toads.format"];
const hasOldReceipts = (data) => JSON.stringify(data).includes('"settledAt"');

describe.each([13, 14] as const)("a world of format 1, on v%i", (generation) => {
  test("shows its cards as they were, and they undo, oldest first, to where it began", async () => {
    const table = await openTable({ generation, world: PLAYED });
    await table.idle();
    expect([formatOf(table), hasOldReceipts(table.world)]).toEqual([2, false]);
    const { game } = table.gm;
    const [mange, pip, thug] = ["Mange", "Pip", "Thug"].map((name) => game.actors.getName(name));
    const cards = game.messages.contents.slice(0, 11);
    const states = [];
    for (const card of cards) states.push((await look(card)).states.at(-1));
    expect(states.join(" ")).toBe(
      "applied cancelled applied applied cancelled applied applied applied applied undone waiting",
    );

    expect([await cards[9].apply(), await cards[10].apply(), pip.system.hp.value]).toEqual([true, true, 3]);
    await undoInOrder(...cards);
    expect([mange, pip, thug].map(({ system }) => system.hp.value)).toEqual([20, 8, 30]);
    expect([pip.items.size, pip.effects.size, itemOf(mange, "Gem").name]).toEqual([0, 0, "Gem"]);
    expect(itemOf(mange, "bow").system.loaded).toBe(true);
    expect(mange.itemTypes.skill.map(({ system }) => system.uses.spent)).toEqual([0, 0, 0, 0, 0]);
    expect(game.combats.contents[0].system.marks).toEqual({});
  });
});

test.each([PLAYED, "test/fixtures/world-format-1.json"])(
  "a migration of %s that is cut off finishes next time",
  async (world) => {
    const whole = await openTable({ world });
    await whole.idle();
    const ledgers = (table) => JSON.stringify(table.world).match(/"entries":/g).length;
    const migrating = whole.writes.findIndex(({ data }) => data[0]._id === "dogs-and-toads.format");
    expect(migrating).toBeGreaterThan(4);

    for (const writes of [2, 4, migrating]) {
      const table = await openTable({ world, cutAfter: writes });
      await table.idle();
      expect([table.reconnect(), formatOf(table)]).toEqual([true, 1]);
      await table.leave(table.gm);
      await table.join("gm");
      await table.idle();
      expect([formatOf(table), hasOldReceipts(table.world), ledgers(table)]).toEqual([2, false, ledgers(whole)]);
      expect(differences(whole.state(), table.state())).toEqual([]);
    }
  },
);

test("an actor imported later is migrated, and takes new cards whatever its receipts said of the time", async () => {
  const table = await openTable();
  const { Actor, game } = table.gm;
  const actor = await Actor.create({
    name: "Rex",
    type: "dog",
    flags,
    items: [{ name: "Heal", type: "skill", flags }],
  });
  await table.idle();
  expect(hasOldReceipts(table.world)).toBe(false);
  const card = await game.system.api.actions.loseHp({ actor, amount: 3 });
  expect([actor.system.hp.value, await card.undo(), actor.system.hp.value]).toEqual([5, true, 8]);
});

test("an unlocked compendium is migrated with the world, and a locked one is left alone", async () => {
  const table = await openTable();
  const { game } = table.gm;
  const packs = ["dogs-actors", "toads-actors"].map((name) => game.packs.get(`dogs-and-toads.${name}`));
  for (const pack of packs) {
    await pack.configure({ locked: false });
    await (await pack.getDocuments())[0].update({ flags });
  }
  await packs[1].configure({ locked: true });
  await game.settings.set("dogs-and-toads", "format", 1);
  await table.leave(table.gm);
  const gm = await table.join("gm");
  await table.idle();
  const stored = await Promise.all(packs.map(({ collection }) => gm.game.packs.get(collection).getDocuments()));
  expect(stored.map(hasOldReceipts)).toEqual([false, true]);
});
