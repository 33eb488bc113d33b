import { beforeEach, describe, expect, test } from "vitest";
import { checkMorale, createActor, inBothGenerations, lastCard, look, startFight, undoInOrder } from "./support";

const woundsOf = ({ system }) => Object.values<any>(system.wounds).map(({ value }) => value);

inBothGenerations((theTable) => {
  let table, gm, actions, toad, leech;
  beforeEach(async () => {
    table = theTable();
    gm = table.gm;
    actions = gm.game.system.api.actions;
    const skills = { hurt: { value: 3 } };
    toad = await createActor(gm, { type: "toad", name: "Gerund", owner: "player1", system: { skills } });
    leech = await createActor(gm, { type: "monster", name: "Leech", system: { hd: 4 } });
  });

  function roll(dice: number[], act: () => Promise<any>) {
    gm.preview.queueDice(dice);
    return act();
  }
  const bite = (wound: number) => roll([wound, 6, 6], () => actions.toadAttack({ actor: leech, targets: [toad] }));
  const deathRoll = (face: number) => roll([face], () => actions.deathRoll({ actor: toad }));
  const succeed = () => roll([1, 2, 3], () => toad.rollTest("hurt"));
  const isTicked = () => toad.system.skills.hurt.ticked;

  test("undoing an older wound is never refused, and leaves the newer one", async () => {
    const [older] = [await bite(1), await bite(2)];
    expect(await older.undo()).toBe(true);
    expect(woundsOf(toad)).toEqual([2]);
  });

  test("undoing a third wound and its Surge, the wound first, ends at the start", async () => {
    await bite(1);
    await bite(2);
    const start = table.state();
    const [third, surge] = [await bite(3), await deathRoll(1)];
    expect((await look(surge)).text).toContain("Surge");
    await undoInOrder(third, surge);
    await table.idle();
    expect(table.state()).toEqual(start);
  });

  test("a tick that two successes earned stays until both are undone", async () => {
    const [first, second] = [await succeed(), await succeed()];
    await first.undo();
    expect(isTicked()).toBe(true);
    await undoInOrder(second, first);
    expect(isTicked()).toBe(false);
  });

  test("undoing a success and its honing, the success first, leaves no tick", async () => {
    const start = table.state();
    await undoInOrder(await succeed(), await actions.hone({ actor: toad }));
    expect(table.state()).toEqual(start);
  });

  describe("after the fight has ended, Undo and Re-apply bring back what was there, or are refused", () => {
    async function expectRoundTrip(fight, card) {
      await fight.delete();
      await table.idle();
      let expected = table.state();
      if (await card.undo()) {
        await table.idle();
        const undone = table.state();
        if (!(await card.apply())) expected = undone;
      }
      await table.idle();
      expect(table.state()).toEqual(expected);
    }

    test("a wound keeps its free Recover", async () => {
      const fight = await startFight(gm, [toad, leech]);
      await expectRoundTrip(fight, await bite(2));
    });

    test("a toad who was Shaken, and has got up, is not down again", async () => {
      const fight = await startFight(gm, [toad, leech]);
      for (const wound of [1, 2, 3]) await bite(wound);
      const shaken = await deathRoll(4);
      expect((await look(shaken)).text).toContain("Shaken");
      await expectRoundTrip(fight, shaken);
    });
  });

  test("an initiative that was rolled again cannot be re-applied", async () => {
    const fight = await startFight(gm, [toad, leech]);
    const initiative = (face: number) => roll([face], () => fight.rollAll()).then(() => lastCard(gm));
    const first = await initiative(1);
    expect(await first.undo()).toBe(true);
    const second = await initiative(6);
    const before = table.state();
    expect(await first.apply()).toBe(false);
    expect(table.state()).toEqual(before);
    expect([(await look(first)).states, (await look(second)).states]).toEqual([["undone"], ["applied"]]);
  });

  test("morale for 55 monsters applies whole, and is undone whole", async () => {
    const data = Array.from({ length: 55 }, (_, index) => ({ type: "monster", name: `Moth ${index}` }));
    await leech.update({ "system.dead": true });
    await startFight(gm, [toad, leech, ...(await gm.Actor.createDocuments(data))]);
    await table.idle();
    const start = table.state();
    expect(await roll(Array(55 * 3).fill(6), () => checkMorale(table))).toBe(true);
    const card = lastCard(gm);
    expect((await look(card)).states).toEqual(Array(56).fill("applied"));
    expect(await card.undo()).toBe(true);
    expect((await look(card)).states).toEqual(Array(56).fill("undone"));
    expect(table.state()).toEqual(start);
  });

  test("an older Set the date cannot be undone from beyond a tragedy", async () => {
    const older = await actions.setDate({ day: 40 });
    await actions.setDate({ day: 100 });
    const before = table.state();
    expect(await older.undo()).toBe(false);
    expect(table.state()).toEqual(before);
  });
});
