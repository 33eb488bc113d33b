import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  amountFrom,
  canBeStabilised,
  judgeTargets,
  readFormula,
  usesFrom,
  writeFormula,
} from "../../../src/dogs/rules";

/** Stands in for Foundry's Roll. `readFormula` hands it digits, operators and six functions only. */
function arithmetic(expression) {
  try {
    return new Function("{ floor, ceil, round, min, max, abs }", `return ${expression}`)(Math);
  } catch {
    return null;
  }
}

const read = (formula) => readFormula(formula, { level: 3, int: 18, dex: 9 }, arithmetic);

describe("formulas", () => {
  test.each([
    ["@level", "3"],
    ["floor(@level / 2)", "1"],
    ["@level / 2", "1"],
    ["@level - 5", "-2"],
    ["1d6 + @level", "1d6 + 3"],
    ["1d8 + max(@int - 16, 0)", "1d8 + 2"],
    ["1d8 + max(@dex - 16, 0)", "1d8"],
    ["-1d6", "-1d6"],
    ["(@level)d4 - 1d6 - 1", "3d4 - 1d6 - 1"],
    ["(@level - 3)d6", "0"],
    ["2 * -1 + 1d4", "1d4 - 2"],
    ["  D6+Level ", "1d6 + 3"],
    ["1d8 − @DEX", "1d8 - 9"],
    ["+ 2 d 6", "2d6"],
  ])("%s comes to %s at level 3", (formula, worked) => {
    expect(writeFormula(read(formula))).toBe(worked);
  });

  test.each([
    "",
    "@levle",
    "1d6 +",
    "2 * 1d6",
    "4d6kh3",
    "d0",
    "101d6",
    "1 2",
    "1 / 0",
    "(1",
    "alert(1)",
    "@constructor",
  ])("%j is not read as anything", (formula) => {
    expect(read(formula)).toBeNull();
  });

  const die = fc.record({
    count: fc.integer({ min: 1, max: 5 }),
    faces: fc.integer({ min: 1, max: 20 }),
    sign: fc.constantFrom(1, -1),
  });
  const amounts = fc.record({ dice: fc.array(die, { maxLength: 4 }), bonus: fc.integer({ min: -20, max: 20 }) });

  test("what is written reads back the same", () => {
    fc.assert(fc.property(amounts, (amount) => void expect(read(writeFormula(amount))).toEqual(amount)));
  });

  test("a total takes faces in order, and none that its dice cannot show", () => {
    expect(amountFrom(read("2d6 - 1d4 + @level"), [6, 5, 4])).toBe(10);
    expect(amountFrom(read("1d8"), [99, 8, 8])).toBe(8);
  });
});

describe("uses", () => {
  test.each([
    [0, 0, null, 0, 0],
    [2, 1, null, 2, 1],
    [1, 3, null, 1, 0],
    [-1, 0, null, 0, 0],
    [0, 1, 4, 4, 3],
    [5, 0, 0, 0, 0],
  ])("an allowance of %i with %i spent and an override of %s", (allowance, spent, override, max, left) => {
    expect(usesFrom(allowance, spent, override)).toEqual({ max, left, overridden: override !== null });
  });
});

describe("targets", () => {
  test("one above the gate takes no place from those after it", () => {
    expect(judgeTargets([3, 2, 0, 1], 2, 2)).toEqual(["tooHigh", "affected", "affected", "tooMany"]);
  });

  test("adding a target never changes what became of the others", () => {
    const level = fc.nat(6);
    fc.assert(
      fc.property(fc.array(level), level, fc.option(level), fc.option(level), (levels, late, gate, limit) => {
        expect(judgeTargets([...levels, late], gate, limit).slice(0, -1)).toEqual(judgeTargets(levels, gate, limit));
      }),
    );
  });

  test("Stabilise reaches exactly 0 HP and below", () => {
    expect([1, 0, -4].map(canBeStabilised)).toEqual([false, true, true]);
  });
});
