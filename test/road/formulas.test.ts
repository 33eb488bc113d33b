import { beforeEach, expect, test } from "vitest";
import { createActor, inBothGenerations, itemOf, look } from "./support";

inBothGenerations((theTable) => {
  let table, gm, rex;
  beforeEach(async () => {
    table = theTable();
    gm = table.gm;
    const system = { level: 3, hp: { value: 99, max: 99 } };
    rex = await createActor(gm, { type: "dog", system, items: ["dogs-equipment/sword", "dogs-skills/bless"] });
  });

  const lose = (amount: string) => gm.game.system.api.actions.loseHp({ actor: rex, amount });

  test.each([
    ["2d6kh", [2, 5], 5],
    ["1d6*2", [4], 8],
    ["1d6x", [6, 6, 1], 13],
    [" 2D6KH + level ", [2, 5], 8],
    ["(@level)d4dl", [1, 2, 3], 5],
    ["1d6 / 2", [5], 2],
    ["max(1d4, 1d6) − 9", [3, 2], 0],
  ])("%s is rolled as Foundry rolls it", async (formula, faces, lost) => {
    gm.preview.queueDice(faces);
    await lose(formula);
    expect(rex.system.hp.value).toBe(99 - lost);
  });

  test.each(["101d6kh", "2d1001kh", "(1d200)d6", "1d6 x 2", "1d6 fire", "1d6fire", "2d6kh + @luck", "1d6/0"])(
    "%s is refused",
    async (formula) => {
      await expect(lose(formula)).rejects.toThrow("amount");
      expect(gm.game.messages.size).toBe(0);
    },
  );

  test("a die that always explodes is refused by name", async () => {
    expect(await lose("1d1x")).toBeNull();
    expect(table.notices.at(-1).message).toBe("1d1x cannot be rolled.");
  });

  test("an effect adds such a formula to an attack and a test", async () => {
    await itemOf(rex, "bless").update({ "system.amount": "2d6kh" });
    await itemOf(rex, "bless").use({ targets: [rex] });
    gm.preview.queueDice([10, 1, 4, 2, 6, 3]);
    const attack = await look(await itemOf(rex, "sword").use({ targets: [] }));
    expect(attack.text).toMatch(/17 = 10 rolled \+ 3 level \+ 4 for Blessed.*8 = 2 rolled \+ 6 for Blessed/);
    gm.preview.queueDice([14, 2, 5]);
    expect((await look(await rex.rollTest("dex"))).text).toMatch(/Success.*15 = 10 DEX \+ 5 for Blessed/);
  });

  test.each([
    [
      {
        dice: [
          { count: 4, faces: 1000, sign: 1 },
          { count: 1, faces: 400, sign: 1 },
        ],
        bonus: 0,
      },
      null,
    ],
    [{ dice: [], bonus: 0, formula: "2d6kh" }, null],
    [
      { dice: [{ count: 1, faces: 1000, sign: 1 }], bonus: 0 },
      { successes: 20_000, outcomes: 20_000 },
    ],
  ])("odds are given only where they can be counted quickly", (amount, odds) => {
    expect(gm.game.system.api.rules.dogs.d20Odds([amount], () => true)).toEqual(odds);
  });
});
