import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import {
  aim,
  click,
  createActor,
  inBothGenerations,
  itemOf,
  lastCard,
  look,
  openTable,
  packEntry,
  press,
  startFight,
  undoInOrder,
} from "./support";

const SWORD = { from: "dogs-equipment/sword", system: { equipped: true } };
const GEM = { name: "Gem", type: "possession" };

const hpOf = ({ system: { hp } }) => `${hp.value}/${hp.max}`;

function dog(gm, name: string, hp: number, items: any[] = []) {
  const all = items.map((item) => (typeof item === "string" ? `dogs-skills/${item}` : item));
  const system = { level: 2, coins: 50, hp: { value: hp, max: hp } };
  return createActor(gm, { type: "dog", name, owner: "player1", system, items: all });
}

function thug(gm) {
  return createActor(gm, { type: "npc", name: "Thug", system: { level: 0, hp: { value: 200, max: 200 } } });
}

inBothGenerations((theTable) => {
  let table, gm, api, foe;
  beforeEach(async () => {
    table = theTable();
    gm = table.gm;
    api = gm.game.system.api;
    foe = await thug(gm);
  });

  function roll(dice: number[], act: () => Promise<any>) {
    gm.preview.queueDice(dice);
    return act();
  }
  const hit = (actor, amount: number) => api.actions.loseHp({ actor, amount });
  const heal = (actor, face: number) => roll([face], () => itemOf(actor, "heal").use({ targets: [actor] }));
  const levelUp = (actor) => roll([8], () => api.actions.levelUp({ actor }));
  const swing = (actor, more = {}) => roll([12, 4], () => itemOf(actor, "sword").use({ targets: [foe], ...more }));

  describe("the everyday cases are never refused", () => {
    test.each([0, 1, 2])("undoing hit %i of several gives back its damage alone", async (which) => {
      const mange = await dog(gm, "Mange", 20);
      const cards = [await hit(mange, 2), await hit(mange, 3), await hit(mange, 4)];
      expect(await cards[which].undo()).toBe(true);
      expect(hpOf(mange)).toBe(`${13 + which}/20`);
    });

    test.each([0, 1, 2])("dodging hit %i of several gives back its damage alone", async (which) => {
      const mange = await dog(gm, "Mange", 20, ["dodge"]);
      const cards = [await hit(mange, 2), await hit(mange, 3), await hit(mange, 4)];
      await press(table, cards[which], "Dodge");
      expect(hpOf(mange)).toBe(`${13 + which}/20`);
      expect((await look(cards[which])).states).toEqual(["cancelled"]);
    });

    test("undoing a hit after some healing keeps the healing", async () => {
      const mange = await dog(gm, "Mange", 20, ["heal"]);
      const [, second] = [await hit(mange, 6), await hit(mange, 5)];
      await heal(mange, 1);
      expect(await second.undo()).toBe(true);
      expect(hpOf(mange)).toBe("17/20");
    });

    test("undoing a hit that was healed away, and then the healing, ends at full HP", async () => {
      const mange = await dog(gm, "Mange", 13, ["heal"]);
      const [blow, cure] = [await hit(mange, 5), await heal(mange, 3)];
      expect(await blow.undo()).toBe(true);
      expect(hpOf(mange)).toBe("13/13");
      expect(await cure.undo()).toBe(true);
      expect(hpOf(mange)).toBe("13/13");
    });

    test.each(["Undo", "Dodge"])("%s on a hit from before a level-up gives all of its HP back", async (button) => {
      const mange = await dog(gm, "Mange", 30, ["dodge"]);
      const blow = await hit(mange, 7);
      await levelUp(mange);
      expect(hpOf(mange)).toBe("31/38");
      await press(table, blow, button);
      expect(hpOf(mange)).toBe("38/38");
    });
  });

  describe("goods are never made or lost", () => {
    async function expectRefusedFor(card, later) {
      const before = table.state();
      expect(await card.undo()).toBe(false);
      expect(table.state()).toEqual(before);
      expect(table.notices.at(-1).message).toContain((await look(later)).title);
    }

    test("a gift that was passed on cannot be undone, and the refusal names the later gift", async () => {
      const [a, b, c] = [await dog(gm, "Ash", 9, [GEM]), await dog(gm, "Bran", 9), await dog(gm, "Cur", 9)];
      const first = await api.giveItem(itemOf(a, "Gem"), b);
      await expectRefusedFor(first, await api.giveItem(itemOf(b, "Gem"), c));
    });

    test("a purchase that was given away cannot be undone, and the refusal names the gift", async () => {
      const [a, b] = [await dog(gm, "Ash", 9), await dog(gm, "Bran", 9)];
      const quote = await api.actions.quotePrice({ goods: await packEntry(gm, "dogs-equipment/rope"), price: 7 });
      const purchase = await api.actions.buy({ actor: a, quote });
      await expectRefusedFor(purchase, await api.giveItem(itemOf(a, "rope"), b));
    });

    test("wherever a gift is cut off, Apply finishes it and Undo gives it back", async () => {
      await dog(gm, "Ash", 9, [GEM]);
      await dog(gm, "Bran", 9);
      const start = await table.save();
      const named = (name) => gm.game.actors.getName(name);
      const gems = () => ["Ash", "Bran"].map((name) => named(name).items.size);
      let writes = 1;
      for (; ; writes++) {
        await table.reset(start);
        table.cutAfter(writes);
        await Promise.allSettled([api.giveItem(itemOf(named("Ash"), "Gem"), named("Bran"))]);
        await table.idle();
        if (!table.reconnect()) break;
        await lastCard(gm).apply();
        expect(gems(), `applied after ${writes} writes`).toEqual([0, 1]);
        await lastCard(gm).undo();
        expect(gems(), `undone after ${writes} writes`).toEqual([1, 0]);
      }
      expect(writes).toBeGreaterThan(2);
    });

    test("nothing can be bought from a quote that was undone", async () => {
      const mange = await dog(gm, "Mange", 9);
      const [goods] = await foe.createEmbeddedDocuments("Item", [GEM]);
      const quote = await api.actions.quotePrice({ goods, price: 7 });
      expect(await quote.undo()).toBe(true);
      await api.actions.buy({ actor: mange, quote });
      expect(mange.items.size).toBe(0);
      expect(mange.system.coins).toBe(50);
    });
  });

  describe("a card that says 4 damage deals 4", () => {
    let mange;
    beforeEach(async () => {
      mange = await dog(gm, "Mange", 9, [SWORD]);
      await mange.update({ "system.level": 0 });
    });

    const ways = {
      "a card that waits for the GM": () =>
        gm.game.settings.set("dogs-and-toads", "gmApproves", true).then(() => swing(mange)),
      "a blind card": () => swing(mange, { mode: "blind" }),
      "a card that was undone": () => swing(mange).then((card) => card.undo().then(() => card)),
    };
    const rises = {
      "the target's AC": () => foe.update({ "system.ac.value": 19 }),
      "the attacker's level": () => mange.update({ "system.level": 3 }),
    };

    const cases = Object.keys(ways).flatMap((way) => Object.keys(rises).map((rise) => [way, rise]));
    test.each(cases)("on %s, after %s has risen", async (way, rise) => {
      const card = await ways[way]();
      expect((await look(card)).text).toContain("takes 4 damage");
      await rises[rise]();
      expect(await card.apply()).toBe(true);
      expect(hpOf(foe)).toBe("196/200");
      expect((await look(card)).text).toContain("takes 4 damage");
    });

    test("to a target chosen after a level-up", async () => {
      const card = await swing(mange, { targets: [] });
      await levelUp(mange);
      await levelUp(mange);
      await aim(table, card, "Thug");
      expect(hpOf(foe)).toBe("196/200");
    });
  });

  test("undoing two blessings, the older first, leaves nobody blessed", async () => {
    const mange = await dog(gm, "Mange", 9, ["bless"]);
    const bless = () => itemOf(mange, "bless").use({ targets: [mange] });
    await undoInOrder(await bless(), await bless());
    expect([...mange.statuses]).toEqual([]);
    expect(itemOf(mange, "bless").system.uses.spent).toBe(0);
  });

  test("re-applying the first round's Swift in round 7 takes nobody's turn", async () => {
    const mange = await dog(gm, "Mange", 9, ["swift"]);
    await mange.update({ "system.overrides.snails": 5 });
    const fight = await startFight(gm, [mange, foe]);
    const swift = await itemOf(mange, "swift").use();
    while (fight.round < 7) await fight.nextRound();
    await table.idle();
    expect(fight.combatant.name).toBe("Thug");
    if (await swift.undo()) await swift.apply();
    await table.idle();
    expect(fight.combatant.name).toBe("Thug");
    expect((await look(swift)).text).not.toContain("round 7");
  });

  test("once a fight's copies are deleted, their cards have no button that cannot work", async () => {
    const mange = await dog(gm, "Mange", 20);
    const fight = await api.addToFight({ actor: foe, count: 2 });
    const actor = gm.game.actors.getName("Thug 1");
    const card = await roll([18, 3], () => api.actions.dogAttack({ actor, targets: [mange] }));
    await fight.delete();
    await table.idle();
    await press(table, lastCard(gm), "Delete the copies");
    for (const verb of ["undo", "apply"]) {
      const [before, button] = [hpOf(mange), (await look(card)).buttons.find((each) => each.verb === verb)];
      if (!button) continue;
      await click(table, button);
      expect(hpOf(mange), button.label).not.toBe(before);
    }
    expect(table.notices.filter(({ type }) => type === "warning")).toEqual([]);
  });

  describe("no clock decides anything", () => {
    afterEach(() => void vi.useRealTimers());

    test("after a server's clock was a day ahead, an actor and its export still take new cards", async () => {
      vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 24 * 60 * 60 * 1000 });
      for (let count = 0; count < 55; count++) await hit(foe, 1);
      vi.useRealTimers();
      const imported = await gm.Actor.create({ ...foe.toObject(), name: "Imported" });
      for (const actor of [foe, imported]) {
        const card = await hit(actor, 5);
        expect(hpOf(actor)).toBe("140/200");
        expect(await card.undo()).toBe(true);
        expect(hpOf(actor)).toBe("145/200");
      }
    });
  });
});

test("a hit that Luck replaced while the GM was away never counts twice", async () => {
  const table = await openTable();
  await dog(table.gm, "Mange", 9, [SWORD, "luck"]);
  await thug(table.gm);
  const player = await table.join("player1");
  const named = (name) => player.game.actors.getName(name);
  player.preview.queueDice([12, 4, 15]);
  const first = await itemOf(named("Mange"), "sword").use({ targets: [named("Thug")] });
  await table.leave(table.gm);
  const once = hpOf(named("Thug"));
  expect(once).not.toBe("200/200");
  await press(table, first, "Luck");

  const { id } = lastCard(player);
  const luck = (await table.join("gm")).game.messages.get(id);
  const damage = (await look(luck)).rows.find(({ text }) => text.includes("damage"));
  expect(await luck.apply(damage.id)).toBe(true);
  await table.idle();
  expect(hpOf(named("Thug"))).toBe(once);
  expect((await look(first)).states).toEqual(["cancelled"]);
  expect((await look(luck)).states).not.toContain("waiting");
});
