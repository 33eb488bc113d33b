import { beforeEach, describe, expect, test, vi } from "vitest";
import { idOf } from "../../src/core/foundry/ids";
import { createActor, inBothGenerations, lastCard, look, packEntry, press, startFight } from "./support";

const GEM = { name: "Gem", type: "possession" };
const namesOf = (documents) => documents.map(({ name }) => name).sort();

/** The stash's sheet opens, and a sheet needs a browser. */
function withoutSheets(client) {
  vi.spyOn(client.foundry.applications.sheets.ActorSheetV2.prototype, "render").mockResolvedValue(null);
  return client;
}

inBothGenerations((theTable) => {
  let table, gm, api, actions, ann, mange, fang;
  const asAnn = ({ uuid }) => ann.fromUuidSync(uuid);
  const told = (client) => client.preview.notifications.at(-1)?.message;
  const done = async (job) => {
    const result = await job;
    await table.idle();
    return result;
  };
  const dog = (name, owner, items = []) =>
    createActor(gm, { type: "dog", name, owner, items, system: { level: 1, coins: 50, hp: { value: 3, max: 9 } } });

  beforeEach(async () => {
    table = theTable();
    gm = withoutSheets(table.gm);
    ({ api } = gm.game.system);
    ({ actions } = api);
    mange = await dog("Mange", "player1", [GEM, "dogs-skills/dodge"]);
    fang = await dog("Fang", "player2", ["dogs-skills/heal"]);
    await gm.game.settings.set("dogs-and-toads", "newDayHp", "full");
    ann = withoutSheets(await table.join("player1"));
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

  test("a player cannot bring back a follower whom the GM has taken back", async () => {
    const boss = await createActor(gm, { type: "npc", name: "Boss" });
    const card = await done(actions.employ({ actor: mange, targets: [boss] }));
    expect(await asAnn(card).undo()).toBe(false);
    await done(card.undo());
    expect([(await look(asAnn(card))).buttons, await asAnn(card).apply(), asAnn(boss).isOwner]).toEqual([
      [],
      false,
      false,
    ]);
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

  test("a follower takes no action once its employer has retired", async () => {
    const mule = await createActor(gm, { type: "npc", name: "Mule" });
    await actions.employ({ actor: mange, targets: [mule] });
    await actions.depart({ targets: [mange], as: "retired" });
    expect([await actions.newDay({ actor: mule }), told(gm)]).toEqual([null, "Mule has retired."]);
  });

  test("a dead follower can be dismissed, but not taken on", async () => {
    const mule = await createActor(gm, { type: "npc", name: "Mule" });
    await actions.employ({ actor: mange, targets: [mule] });
    await actions.depart({ targets: [mule] });
    expect([await actions.employ({ actor: fang, targets: [mule] }), told(gm)]).toEqual([null, "Mule is dead."]);
    await actions.employ({ targets: [mule] });
    expect(mule.system.employer).toBe("");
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

  describe("a follower", () => {
    test("is its employer's to play and shares the New Day, outlives them, and retires with them", async () => {
      const mule = await createActor(gm, { type: "npc", name: "Mule", system: { hp: { value: 1, max: 6 } } });
      const card = await done(actions.employ({ actor: mange, targets: [mule] }));
      expect([asAnn(mule).isOwner, mule.prototypeToken.actorLink, mule.prototypeToken.disposition]).toEqual([
        true,
        true,
        1,
      ]);
      await actions.newDay();
      expect(mule.system.hp.value).toBe(6);
      for (const [as, party] of Object.entries({ dead: [fang, mule], retired: [fang] })) {
        await actions.depart({ targets: [mange], as });
        expect((await actions.newDay()).system.targets.sort()).toEqual(party.map(({ uuid }) => uuid).sort());
      }
      await done(card.undo());
      expect([asAnn(mule).visible, mule.prototypeToken.actorLink, mule.system.employer]).toEqual([false, false, ""]);
    });

    test("changes hands with its employer, and is the GM's once they are deleted", async () => {
      const mule = await createActor(gm, { type: "npc", name: "Mule" });
      await done(actions.employ({ actor: fang, targets: [mule] }));
      expect(asAnn(mule).isOwner).toBe(false);
      await done(fang.update({ ownership: { [ann.game.userId]: 3 } }));
      expect(asAnn(mule).isOwner).toBe(true);
      await done(fang.delete());
      expect(asAnn(mule).visible).toBe(false);
    });

    test("joins a fight once, and is never copied for it", async () => {
      const mule = await createActor(gm, { type: "npc", name: "Mule" });
      await actions.employ({ actor: mange, targets: [mule] });
      const { combatants } = await done(api.addToFight({ actor: mule }));
      for (const count of [null, 2]) expect(await api.addToFight({ actor: mule, count })).toBeNull();
      expect([combatants.size, gm.game.actors.size]).toEqual([1, 3]);
    });

    test("that a player gave back with no GM online is no longer theirs once one comes", async () => {
      const quote = await actions.quotePrice({ goods: await packEntry(gm, "dogs-equipment/stair-mule"), price: 1 });
      const card = await done(actions.buy({ actor: mange, quote }));
      const mule = gm.game.actors.getName("Stair Mule 1");
      await table.leave(gm);
      await done(asAnn(card).undo());
      const meanwhile = [asAnn(mule).system.employer, asAnn(mule).isOwner];
      await done(table.join("gm"));
      expect([meanwhile, asAnn(mule).isOwner]).toEqual([["", true], false]);
    });

    test("cannot be a character, or be taken on by a player", async () => {
      const thug = await createActor(gm, { type: "npc", name: "Thug" });
      expect(await actions.employ({ actor: mange, targets: [fang] })).toBeNull();
      await table.idle();
      expect(await ann.game.system.api.actions.employ({ actor: asAnn(mange), targets: [asAnn(thug)] })).toBeNull();
      expect([fang.system.employer, thug.system.employer]).toEqual(["", ""]);
    });

    test("of a toad rests in downtime, and is not asked for morale, even if nobody plays it", async () => {
      const toad = await createActor(gm, { type: "toad", name: "Bufo" });
      const wounds = { cut: { value: 2 } };
      const goat = await createActor(gm, { type: "monster", name: "Goat", system: { wounds } });
      const leech = await createActor(gm, { type: "monster", name: "Leech", system: { wounds } });
      await actions.employ({ actor: toad, targets: [goat] });
      await actions.downtime({ days: 7 });
      expect([goat, leech].map(({ system }) => system.woundList.length)).toEqual([0, 1]);

      await startFight(gm, [toad, goat, leech]);
      await api.openRefereeScreen();
      expect(gm.document.querySelector(`[data-member="${goat.uuid}"]`).textContent).toContain("Follows Bufo");
      gm.document.querySelector("[data-command=morale]").click();
      await table.idle();
      const { text } = await look(lastCard(gm));
      expect([text.includes("Leech"), text.includes("Goat")]).toEqual([true, false]);
    });
  });

  describe("buying a creature", () => {
    const followers = () => gm.game.actors.filter(({ system }) => system.employer);
    const buy = async (slug, options = {}) => {
      const quote = await done(actions.quotePrice({ goods: await packEntry(gm, `dogs-equipment/${slug}`), price: 10 }));
      return done(ann.game.system.api.actions.buy({ actor: asAnn(mange), quote: quote.id, ...options }));
    };

    test("gives the creature and no item; an undo takes it back, and a second try makes no other", async () => {
      const card = await buy("stair-mule");
      const [mule] = followers();
      expect([mule.name, mule.system.employer, asAnn(mule).isOwner]).toEqual(["Stair Mule 1", mange.id, true]);
      expect([mange.system.coins, mange.items.size, namesOf(mule.items)]).toEqual([40, 2, ["Hind Hooves"]]);
      await done(card.undo());
      expect([mange.system.coins, followers(), asAnn(mule).visible]).toEqual([50, [], false]);

      await buy("stair-mule", { quantity: 2 });
      expect(namesOf(followers())).toEqual(["Stair Mule 1", "Stair Mule 2"]);
      expect(await card.apply()).toBeFalsy();
      expect([mange.system.coins, gm.game.actors.size]).toEqual([30, 4]);
    });

    test("by the day hires one, and what cannot be paid for makes nothing", async () => {
      expect(await buy("porter", { quantity: 6 })).toBeNull();
      expect(gm.game.actors.size).toBe(2);
      await buy("porter", { quantity: 3 });
      expect([namesOf(followers()), mange.system.coins]).toEqual([["Porter 1"], 20]);
    });

    test("cannot be undone once it has been robbed, and one that was dismissed is not sold again", async () => {
      const card = await buy("porter");
      const [porter] = followers();
      await done(ann.game.system.api.giveItem(asAnn(porter).items.contents[0], asAnn(mange)));
      expect(await card.undo()).toBeFalsy();
      expect([told(ann), mange.system.coins]).toEqual([expect.stringContaining("Handed over"), 40]);
      await actions.employ({ targets: [porter] });
      await buy("porter");
      expect(namesOf(followers())).toEqual(["Porter 2"]);
    });

    test.each([0, 1, 2, 3])("is finished by a retry when the GM is cut off after %i writes", async (writes) => {
      const quote = await done(actions.quotePrice({ goods: await packEntry(gm, "dogs-equipment/porter"), price: 10 }));
      const attempt = () => actions.buy({ actor: mange, quote });
      table.cutAfter(writes);
      await done(attempt().catch(() => null));
      expect(table.reconnect()).toBe(true);
      await done(attempt());
      expect([namesOf(followers()), mange.system.coins, gm.game.actors.size]).toEqual([["Porter 1"], 40, 3]);
    });

    test.each([2, 3])("two at once gives a player both, when the GM is cut off after %i writes", async (writes) => {
      const goods = await packEntry(gm, "dogs-equipment/stair-mule");
      const { id: quote } = await done(actions.quotePrice({ goods, price: 10 }));
      const attempt = () => ann.game.system.api.actions.buy({ actor: asAnn(mange), quote, quantity: 2 });
      table.cutAfter(writes);
      await done(attempt());
      expect(table.reconnect()).toBe(true);
      await done(attempt());
      expect([namesOf(followers()), mange.system.coins]).toEqual([["Stair Mule 1", "Stair Mule 2"], 30]);
    });
  });

  test("one stash is made however it is asked for, and any player may put in and take out", async () => {
    const bob = withoutSheets(await table.join("player2"));
    await done(Promise.all([ann, bob].map(({ game }) => game.system.api.openStash("dogs"))));
    const [stash, ...others] = gm.game.actors.filter(({ type }) => type === "npc");
    expect(others).toEqual([]);
    await ann.game.system.api.giveItem(asAnn(mange).items.getName("Gem"), asAnn(stash));
    await done(ann.game.system.api.actions.pay({ actor: asAnn(mange), targets: [asAnn(stash)], amount: 20 }));
    const [from, to] = [stash, fang].map(({ uuid }) => bob.fromUuidSync(uuid));
    await bob.game.system.api.giveItem(from.items.getName("Gem"), to);
    await done(bob.game.system.api.actions.pay({ actor: from, targets: [to], amount: 15 }));
    expect([mange, stash, fang].map(({ system }) => system.coins)).toEqual([30, 5, 65]);
    expect([mange, stash, fang].map(({ items }) => namesOf(items))).toEqual([["Dodge"], [], ["Gem", "Heal"]]);
    await table.leave(bob);
  });

  test("the stash is no creature: it cannot be hurt, killed, employed or made to fight", async () => {
    await done(api.openStash("dogs"));
    const stash = gm.game.actors.find(({ type }) => type === "npc");
    const targets = [stash];
    const tries = [
      () => actions.harm({ targets, amount: 3 }),
      () => actions.depart({ targets }),
      () => actions.employ({ actor: mange, targets }),
      () => actions.dogAttack({ actor: stash, targets: [mange] }),
      () => api.addToFight({ actor: stash }),
      async () => (await startFight(gm, [stash])).combatants.contents[0] ?? null,
    ];
    for (const attempt of tries) {
      gm.preview.notifications.length = 0;
      expect([await attempt(), told(gm)]).toEqual([null, "Dogs' stash only holds goods and coins."]);
    }
  });

  test("with no GM online, a dog that two players own is spent from only by the one who plays it", async () => {
    await mange.update({ "ownership.default": 3 });
    await fang.update({ "ownership.default": 3 });
    await gm.game.users.get(ann.game.userId).update({ character: mange.id });
    const quote = await done(actions.quotePrice({ category: "tool", name: "Pot", price: 50 }));
    const bob = await table.join("player2");
    await table.leave(gm);
    const buy = ({ game, fromUuidSync }) =>
      game.system.api.actions.buy({ actor: fromUuidSync(mange.uuid), quote: quote.id });
    await done(Promise.all([ann, bob].map(buy)));
    const [held, warning] = [[asAnn(mange).system.coins, namesOf(asAnn(mange).items)], told(bob)];
    await table.leave(bob);
    await (await table.join("gm")).game.users.get(ann.game.userId).update({ character: null });
    expect(held).toEqual([0, ["Dodge", "Gem", "Pot"]]);
    expect(warning).toContain("A GM must be online");
  });

  test("two players who reach into the stash at once, with no GM online, make nothing twice", async () => {
    await done(api.openStash("dogs"));
    const stash = gm.game.actors.find(({ type }) => type === "npc");
    await stash.update({ "system.coins": 10 });
    await stash.createEmbeddedDocuments("Item", [{ name: "Cup", type: "possession" }]);
    const bob = withoutSheets(await table.join("player2"));
    const take = ({ game, fromUuidSync }, taker) => {
      const [from, to] = [stash, taker].map(({ uuid }) => fromUuidSync(uuid));
      const { giveItem, actions } = game.system.api;
      return [giveItem(from.items.contents[0], to), actions.pay({ actor: from, targets: [to], amount: 10 })];
    };
    const held = () => [mange, fang, stash].map(asAnn).map(({ system, items }) => [system.coins, items.size]);

    await table.leave(gm);
    await done(Promise.all([...take(ann, mange), ...take(bob, fang)]));
    const [together, warning] = [held(), told(ann)];
    await table.leave(bob);
    await done(Promise.all(take(ann, mange)));
    const alone = held();
    await done(table.join("gm"));
    expect(warning).toContain("A GM must be online");
    expect(together.flat()).toEqual([50, 2, 50, 1, 10, 1]);
    expect([alone.flat(), held()]).toEqual([[60, 3, 50, 1, 0, 0], alone]);
  });
});
