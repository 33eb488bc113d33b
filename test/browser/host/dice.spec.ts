import { expect, queueDice, test } from "../support";

test.use({ system: "test/browser/host/probe" });

const ROLLS: [formula: string, faces: number[], total: number][] = [
  ["2d6kh", [2, 5], 5],
  ["1d6*2", [4], 8],
  ["1d6x", [6, 6, 2], 14],
  ["1d6xo", [6, 6], 12],
  ["1d6x>=5", [5, 4], 9],
  ["2d6r", [1, 3, 1], 4],
  ["1d6rr<3", [2, 1, 3], 3],
  ["2d6xkh", [6, 2, 3], 6],
  ["2d6min3", [1, 5], 8],
  ["floor((1d6 + 2) / 2)", [3], 2],
];

test("each modifier takes just the dice that it needs, and survives being stored", async ({ table }) => {
  const gm = await table.join("gm");
  for (const [formula, faces, total] of ROLLS) {
    await queueDice(gm, faces);
    const found = await gm.evaluate(async (formula) => {
      const isValid = Roll.validate(formula);
      return [isValid, Roll.fromJSON(JSON.stringify(await new Roll(formula).evaluate())).total, preview.queuedDice];
    }, formula);
    expect(found, formula).toEqual([true, total, []]);
  }
});

test("a roll's least and greatest need no dice and ignore modifiers, and any other roll cannot be had at once", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const extremes = await gm.evaluate(async () => [
    (await new Roll("2d6kh + 1").evaluate({ maximize: true })).total,
    new Roll("2d6 + 1").evaluateSync({ minimize: true }).total,
  ]);
  expect(extremes).toEqual([13, 3]);
  await expect(gm.evaluate(() => new Roll("1d6").evaluateSync())).rejects.toThrow(/synchronously/);
});
