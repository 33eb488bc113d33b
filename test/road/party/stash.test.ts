import { beforeEach, expect, test } from "vitest";
import { inBothGenerations, startFight } from "../support";
import { namesOf, seatParty, told, withoutSheets } from "./seat";

inBothGenerations((theTable) => {
  let table, gm, api, actions, ann, mange, fang, asAnn, done;
  beforeEach(async () => {
    ({ table, gm, api, actions, ann, mange, fang, asAnn, done } = await seatParty(theTable()));
    return () => table.leave(ann);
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
