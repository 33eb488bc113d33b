import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ATTRIBUTES, hitOdds, hits, passesTest, testOdds, testScore } from "../../../src/dogs/rules";

const extraDice = fc.array(fc.record({ faces: fc.constantFrom(4, 6), sign: fc.constantFrom(1, -1) }), { maxLength: 3 });

const amountOf = (die) => ({ dice: [{ count: 1, ...die }], bonus: 0 });

/** The signed total of every way the dice can fall, one entry a way. */
const everyTotal = (dice) =>
  dice.reduce(
    (totals, { faces, sign }) => totals.flatMap((sum) => Array.from({ length: faces }, (_, i) => sum + sign * (i + 1))),
    [0],
  );

function bruteForce(dice, succeeds) {
  const rolls = everyTotal(dice).flatMap((extra) => Array.from({ length: 20 }, (_, i) => succeeds(i + 1, extra)));
  return { successes: rolls.filter(Boolean).length, outcomes: rolls.length };
}

describe("an attribute test", () => {
  it.each([
    [11, 12, true],
    [12, 12, false],
    [1, 1, false],
    [20, 21, true],
  ])("reads %i against %i as passed: %s", (d20, score, passed) => {
    expect(passesTest(d20, score)).toBe(passed);
  });

  it("is hampered by armour on STR and DEX only", () => {
    const scores = ATTRIBUTES.map((key) => [key, testScore(key, 12, { penalty: 4, effects: 0, modifier: 0 }).value]);
    expect(Object.fromEntries(scores)).toEqual({ str: 8, dex: 8, con: 12, wis: 12, cha: 12, int: 12 });
  });

  it("names each reason for its score", () => {
    expect(testScore("dex", 14, { penalty: 2, effects: 0, modifier: 3 })).toEqual({
      value: 15,
      parts: [
        { source: "dex", value: 14 },
        { source: "armour", value: -2 },
        { source: "modifier", value: 3 },
      ],
    });
  });

  it("has the odds that counting every roll gives", () => {
    expect(testOdds(12)).toEqual({ successes: 11, outcomes: 20 });
    fc.assert(
      fc.property(fc.integer({ min: -5, max: 30 }), extraDice, (score, dice) => {
        expect(testOdds(score, dice.map(amountOf))).toEqual(bruteForce(dice, (d20, extra) => d20 < score + extra));
      }),
    );
  });
});

describe("an effect's amount", () => {
  const d6s = (count, bonus = 0) => ({ dice: [{ count, faces: 6, sign: 1 }], bonus });

  it("counts the same in one piece or several", () => {
    expect(testOdds(9, [d6s(2, -1)])).toEqual(testOdds(8, [d6s(1), d6s(1)]));
  });

  it("gives no odds, not inexact ones, when it has too many dice to count", () => {
    expect(testOdds(9, [d6s(100)])).toBeNull();
  });
});

describe("an attack roll", () => {
  it("hits on exactly the AC", () => {
    expect([hits(12, 13), hits(13, 13)]).toEqual([false, true]);
  });

  it("has the odds that counting every roll gives", () => {
    fc.assert(
      fc.property(fc.integer({ min: -3, max: 12 }), fc.integer({ min: 0, max: 35 }), extraDice, (bonus, ac, dice) => {
        expect(hitOdds(bonus, ac, dice.map(amountOf))).toEqual(
          bruteForce(dice, (d20, extra) => d20 + bonus + extra >= ac),
        );
      }),
    );
  });
});
