import { beforeEach, describe, expect, test } from "vitest";
import { aim, createActor, inBothGenerations, itemOf, lastCard, look, press, startFight } from "./support";

const woundMap = (...wounds: any[]) =>
  Object.fromEntries(wounds.map((wound, order) => [`w${order}`, { order, value: wound, ...wound }]));
const woundsOf = ({ system }) => system.woundList.map(({ value, circled }) => (circled ? `(${value})` : value));

inBothGenerations((theTable) => {
  let table, gm, actions;
  beforeEach(() => {
    table = theTable();
    gm = table.gm;
    actions = gm.game.system.api.actions;
  });

  const skills = { hurt: { value: 4 }, heal: { value: 6 }, seek: { value: 3, ticked: true } };
  const toad = (wounds: any[], items = []) =>
    createActor(gm, {
      type: "toad",
      name: "Newt",
      owner: "player1",
      items,
      system: { skills, wounds: woundMap(...wounds) },
    });
  const monster = (system = {}) => createActor(gm, { type: "monster", name: "Leech", system: { hd: 4, ...system } });
  const said = () => table.notices.at(-1)?.message;
  function roll(dice: number[], act: () => Promise<any>) {
    gm.preview.queueDice(dice);
    return act();
  }

  describe("what the death table is owed", () => {
    test.each([
      ["the roll", [13, 2, 1], null],
      ["a choice of skill", [9, 2, 1], 1],
      ["a choice of wound", [13, 2, 1], 1],
      ["a death", [13, 2, 1], 6],
    ])("%s outlasts rest, downtime and healing", async (_, wounds, face) => {
      const [actor, healer] = [await toad(wounds), await monster()];
      if (face) await roll([face], () => actions.deathRoll({ actor }));
      const before = actor.toObject().system;
      expect(await actions.rest({ actor, days: 30 })).toBeNull();
      expect(await actions.heal({ actor: healer, targets: [actor], wound: "w0" })).toBeNull();
      expect(said()).toContain("Death and Dismemberment first");
      const downtime = await actions.downtime({ days: 30, honing: [actor] });
      expect((await look(downtime)).text).toContain("no days pass for them");
      expect(actor.toObject().system).toEqual(before);
      expect(actor.system.owesAnything).toBe(true);
    });

    test("the roll adds the largest wound at the knock-out, and shows it", async () => {
      const actor = await toad([12, 2, 1, 20]);
      const card = await roll([1], () => actions.deathRoll({ actor }));
      expect(card.rolls[0].total).toBe(13);
      expect((await look(card)).text).toContain("d6 + 12");
    });

    test.each([
      ["circling a wound", [13, 2, 1], { "system.wounds.w1.circled": true }, ["(2)"], 4],
      ["lowering a skill", [9, 2, 1], { "system.skills.hurt.value": 3 }, [9], 3],
    ])("%s by hand is the card's one choice", async (_, wounds, edit, left, hurt) => {
      const actor = await toad(wounds);
      await table.idle();
      const start = table.state();
      const card = await roll([1], () => actions.deathRoll({ actor }));
      await actor.update(edit);
      await table.idle();
      expect([woundsOf(actor), actor.system.skills.hurt.value, actor.system.fate]).toEqual([left, hurt, ""]);
      expect((await look(card)).buttons.filter(({ verb }) => verb === "choose")).toEqual([]);
      await card.undo();
      await table.idle();
      expect(table.state()).toEqual(start);
    });

    test("the choice can still be made once the chat is cleared", async () => {
      const actor = await toad([13, 2, 1]);
      await (await roll([1], () => actions.deathRoll({ actor }))).delete();
      await actor.update({ "system.wounds.w2.circled": true });
      await table.idle();
      expect([woundsOf(actor), actor.system.owesAnything]).toEqual([["(1)"], false]);
    });

    test("an attack's offer of a second roll is barred until the first is settled", async () => {
      const [actor, leech] = [await toad([13, 2, 1]), await monster()];
      await roll([1], () => actions.deathRoll({ actor }));
      const bite = await roll([1, 6, 6], () => actions.toadAttack({ actor: leech, targets: [actor] }));
      const { element } = (await look(bite)).buttons.find(({ verb }) => verb === "offer");
      expect(element.getAttribute("aria-disabled")).toBe("true");
      expect(element.dataset.tooltipText).toContain("must settle");
    });
  });

  describe("days pass in one way", () => {
    const poison = { value: 5, persistent: true };

    test("a week of honing rolls poison", async () => {
      const actor = await toad([poison]);
      await roll([2, 6, 6, 6, 6, 6, 6], () => actions.hone({ actor }));
      expect([woundsOf(actor), actor.system.skills.seek.value]).toEqual([[], 4]);
    });

    test("the next day rolls a monster's poison, and leaves the dead alone", async () => {
      const [leech, husk] = [
        await monster({ wounds: woundMap(poison) }),
        await monster({ wounds: woundMap(poison), dead: true }),
      ];
      await roll([4, 4, 6], () => actions.downtime({ days: 1, resting: [] }));
      expect([woundsOf(leech), woundsOf(husk)]).toEqual([[8], [5]]);
    });

    test("poison that falls to the days already rested is gone", async () => {
      const actor = await toad([{ ...poison, rested: 3 }]);
      await roll([2, 6, 6], () => actions.fester({ actor, wound: "w0" }));
      expect(woundsOf(actor)).toEqual([]);
    });

    test("none pass in the middle of a fight", async () => {
      const actor = await toad([2]);
      await startFight(gm, [actor]);
      const refused = [actions.rest({ actor, days: 3 }), actions.hone({ actor }), actions.downtime({ days: 3 })];
      expect(await Promise.all(refused)).toEqual([null, null, null]);
      expect(woundsOf(actor)).toEqual([2]);
    });
  });

  test("a monster that died of its wounds is not healed back to life", async () => {
    const [actor, leech] = [await toad([]), await monster({ wounds: woundMap(1, 1, 1) })];
    expect(await actions.heal({ actor, targets: [leech], wound: "w0" })).toBeNull();
    expect(said()).toBe("Leech is dead.");
  });

  test("gear that has run out is neither wielded nor worn", async () => {
    const armour = { name: "Mail", type: "gear", system: { tags: ["heavy"], equipped: true, quantity: 0 } };
    const actor = await toad([], [{ from: "toads-gear/spear", system: { quantity: 0 } }, armour]);
    expect(await itemOf(actor, "spear").use()).toBeNull();
    expect([said(), actor.system.armour]).toEqual(["Spear: there are none left.", 0]);
    await itemOf(actor, "Mail").update({ "system.quantity": 1 });
    expect(actor.system.armour).toBe(6);
  });

  test("a Hurt test can be made an attack, once, with the dice that it rolled", async () => {
    const [actor, leech] = [await toad([]), await monster()];
    const tested = await roll([3, 4, 6], () => actor.rollTest("hurt"));
    await press(table, tested, "Make it an attack");
    await aim(table, lastCard(gm), "Leech");
    expect(woundsOf(leech)).toEqual([7]);
    expect((await look(tested)).text).not.toContain("Make it an attack");
  });

  test("a monster that wounds a toad is bad news", async () => {
    const [actor, leech] = [await toad([]), await monster()];
    const { system } = await roll([3, 6, 6], () => actions.toadAttack({ actor: leech, targets: [actor] }));
    expect([system.outcome.verdict.key, system.outcome.tone]).toEqual(["TOADS.Attack.Hit", "bad"]);
  });
});
