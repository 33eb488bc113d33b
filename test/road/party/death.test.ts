import { beforeEach, describe, expect, test } from "vitest";
import { idOf } from "../../../src/core/foundry/ids";
import { createActor, inBothGenerations, look, packEntry, press } from "../support";
import { GEM, namesOf, seatParty, told } from "./seat";

inBothGenerations((theTable) => {
  let table, gm, api, actions, ann, mange, fang, asAnn, done, dog;
  beforeEach(async () => {
    ({ table, gm, api, actions, ann, mange, fang, asAnn, done, dog } = await seatParty(theTable()));
    return () => table.leave(ann);
  });

  describe.each(["dead", "retired"])("a %s dog", (as) => {
    test("sleeps through a New Day, and is not healed, asked, paid or sold to, until that is undone", async () => {
      const card = await done(actions.depart({ targets: [mange], as }));
      expect(mange.system[as]).toBe(true);
      await fang.items.getName("Heal").use({ targets: [mange] });
      await actions.restore({ targets: [mange], amount: 5 });
      await actions.pay({ targets: [mange], amount: 5 });
      expect((await actions.newDay()).system.targets).toEqual([fang.uuid]);
      expect((await api.askForTest("dex")).system.input.asked).toEqual([fang.uuid]);
      const quote = await done(actions.quotePrice({ category: "tool", price: 1 }));
      expect((await look(asAnn(quote))).text).not.toContain("Mange");
      expect(await actions.buy({ actor: mange, quote })).toBeNull();
      expect(mange.system).toMatchObject({ hp: { value: 3 }, coins: 50 });

      expect(await asAnn(card).undo()).toBeFalsy();
      await done(card.undo());
      await actions.newDay();
      expect(mange.system.hp.value).toBe(9);
    });
  });

  test("an offer of a replacement lapses with the GM's next word, and owes the kit until that is passed on", async () => {
    const [targets, labels] = [[mange], async (card) => (await look(asAnn(card))).buttons.map(({ label }) => label)];
    await actions.depart({ targets });
    const first = await actions.allowReplacement({ targets, level: 5 });
    await actions.depart({ targets, as: "retired" });
    const second = await actions.allowReplacement({ targets, level: 4 });
    const last = await done(actions.allowReplacement({ targets, kit: true }));
    expect([await labels(first), await labels(second), (await labels(last)).length]).toEqual([[], [], 2]);

    const _id = idOf("replacement", mange.uuid);
    const heir = await done(
      gm.Actor.create({ _id, type: "dog", name: "Heir", ownership: mange.ownership }, { keepId: true }),
    );
    await press(table, asAnn(last), "Inherits the kit");
    expect([heir.system.coins, namesOf(heir.items), await labels(last)]).toEqual([50, ["Gem"], []]);
  });

  test("only a GM declares a death, and only once", async () => {
    expect(await ann.game.system.api.actions.depart({ targets: [asAnn(mange)] })).toBeNull();
    expect(told(ann)).toContain("Only a GM");
    await actions.depart({ targets: [mange] });
    expect(await actions.depart({ targets: [mange] })).toBeNull();
  });

  test("the table hears of a follower's death, but not of a stranger's", async () => {
    const [mule, spy] = await Promise.all(["Mule", "Spy"].map((name) => createActor(gm, { type: "npc", name })));
    await actions.employ({ actor: mange, targets: [mule] });
    const rival = await dog("Rival", undefined, [GEM]);
    const cards = [await api.giveItem(rival.items.contents[0], spy)];
    for (const each of [mule, spy, rival]) cards.push(await done(actions.depart({ targets: [each] })));
    expect(cards.map((card) => asAnn(card).visible)).toEqual([false, true, false, false]);
  });

  test("the dead neither buy nor sell by an older card", async () => {
    const [gem] = await done(mange.createEmbeddedDocuments("Item", [GEM]));
    const quote = await actions.quotePrice({ goods: await packEntry(gm, "dogs-equipment/rope"), price: 7 });
    const bought = await actions.buy({ actor: mange, quote });
    await done(bought.undo());
    const { id } = await done(ann.game.system.api.actions.sell({ item: asAnn(gem), price: 10 }));
    await actions.depart({ targets: [mange] });
    expect([await bought.apply(), await gm.game.messages.get(id).apply(), mange.system.coins]).toEqual([
      false,
      false,
      50,
    ]);
  });

  test("with no GM online, a random dog is refused before any dice are thrown", async () => {
    await table.leave(gm);
    const { size } = ann.game.messages;
    expect(await done(ann.game.system.api.createCharacter("dogs"))).toBeNull();
    expect([ann.game.messages.size, told(ann)]).toEqual([size, expect.stringContaining("GM")]);
    await table.join("gm");
  });

  test("when the last played dog dies, the GM's own do not become the party", async () => {
    await dog("Spare", undefined);
    await actions.depart({ targets: [mange, fang] });
    expect(await actions.newDay()).toBeNull();
  });

  test("a replacement is offered to the GM on the card of a toad's fatal death roll", async () => {
    const wounds = { a: { value: 30 }, b: { value: 1 }, c: { value: 1 } };
    const toad = await createActor(gm, { type: "toad", name: "Eft", owner: "player1", system: { wounds } });
    const card = await done(actions.deathRoll({ actor: toad }));
    const isOffered = async (seen) => (await look(seen)).text.includes("Make a replacement");
    expect(await isOffered(card)).toBe(false);
    await done(card.apply());
    expect([await isOffered(card), await isOffered(asAnn(card))]).toEqual([true, false]);
  });

  test("an heir gets the goods, coins and followers but no skills, and an undo hands them all back", async () => {
    const mule = await createActor(gm, { type: "npc", name: "Mule" });
    await actions.employ({ actor: mange, targets: [mule] });
    await actions.depart({ targets: [mange] });
    const estates = () =>
      [mange, fang].map(({ system, items, id }) => [system.coins, namesOf(items), mule.system.employer === id]);
    const before = estates();
    const card = await done(actions.inherit({ actor: mange, targets: [fang] }));
    expect(estates()).toEqual([
      [0, ["Dodge"], false],
      [100, ["Gem", "Heal"], true],
    ]);
    await done(card.undo());
    expect(estates()).toEqual(before);
  });
});
