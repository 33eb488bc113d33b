import { beforeEach, describe, expect, test } from "vitest";
import { createActor, inBothGenerations, lastCard, look, packEntry, startFight } from "../support";
import { namesOf, seatParty, told } from "./seat";

inBothGenerations((theTable) => {
  let table, gm, api, actions, ann, mange, fang, asAnn, done;
  beforeEach(async () => {
    ({ table, gm, api, actions, ann, mange, fang, asAnn, done } = await seatParty(theTable()));
    return () => table.leave(ann);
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
});
