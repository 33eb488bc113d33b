import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../../src/toads/rules";

describe("a test", () => {
  it("reads the text's example as a success without impact, which still ticks", () => {
    const sum = rules.keptSum([4, 4, 3], 3);
    expect([sum, rules.outcomeOf(sum, 7), rules.earnsTick(sum)]).toEqual([3, "noImpact", true]);
  });

  it.each([
    [0, 0, "failure"],
    [0, 3, "failure"],
    [1, 0, "success"],
    [5, 6, "noImpact"],
    [6, 6, "success"],
  ])("with a sum of %i against %i is a %s", (sum, threshold, outcome) =>
    expect(rules.outcomeOf(sum, threshold)).toBe(outcome),
  );

  it("earns no tick when every die is discarded", () => {
    expect(rules.earnsTick(rules.keptSum([4, 5, 6], 3))).toBe(false);
  });

  it("loses a die for each wound, down to none", () => {
    expect([0, 1, 2, 3, 4].map(rules.poolSize)).toEqual([3, 2, 1, 0, 0]);
  });

  it("never gains dice from precise gear", () => {
    expect(rules.poolFor(2, 1, 3)).toEqual({ skill: 2, size: 2, precise: 2 });
    expect(rules.poolFor(2, 3, 1)).toEqual({ skill: 2, size: 0, precise: 0 });
    expect(rules.poolFor(2, 0, -1).precise).toBe(0);
  });

  it.each([
    [" Complex ", 6],
    ["CASUAL", 3],
    ["incredible", 10],
    [" 7", 7],
    [7, 7],
    ["", 0],
    ["2.5", null],
    [-1, null],
    ["hard", null],
    ["constructor", null],
    [NaN, null],
  ])("reads the threshold %j as %j", (typed, threshold) => expect(rules.readThreshold(typed)).toBe(threshold));
});

describe("odds", () => {
  it("are 189, 126 and 26 of 216 for skill 3 against nothing, 3 and 6", () => {
    const odds = [0, 3, 6].map((threshold) => rules.oddsOf(rules.poolFor(3, 0), threshold));
    expect(odds).toEqual([189, 126, 26].map((ways) => ({ ways, of: 216 })));
  });

  it("match an independent count for any pool", () => {
    const upTo = (max) => fc.integer({ min: 0, max });
    const matches = (skill, wounds, precise, threshold) => {
      const pool = rules.poolFor(skill + 1, wounds, precise);
      const rolled = pool.size - pool.precise;
      let ways = 0;
      for (let code = 0; code < 6 ** rolled; code++) {
        let sum = pool.precise;
        for (let die = 0; die < rolled; die++) {
          const face = (Math.floor(code / 6 ** die) % 6) + 1;
          if (face <= pool.skill) sum += face;
        }
        if (sum > 0 && sum >= threshold) ways++;
      }
      expect(rules.oddsOf(pool, threshold)).toEqual({ ways, of: 6 ** rolled });
    };
    fc.assert(fc.property(upTo(7), upTo(4), upTo(3), upTo(19), matches), { seed: 1, numRuns: 300 });
  });
});

describe("skills", () => {
  it("hone on a die at or above their value, so a 6 can reach 7 and a 7 stays", () => {
    const honed = [
      [2, 3],
      [3, 3],
      [6, 6],
      [6, 7],
    ].map(([face, skill]) => rules.honingImproves(face, skill));
    expect(honed).toEqual([false, true, true, false]);
  });

  it("of a monster are its HD, two more where competent, and never below 1", () => {
    expect(rules.monsterSkill(2, { competent: false, adjustment: 0 })).toBe(2);
    expect(rules.monsterSkill(2, { competent: true, adjustment: 1 })).toBe(5);
    expect(rules.monsterSkill(1, { competent: false, adjustment: -1 })).toBe(1);
  });

  it("meet Reassure only when they persuade or frighten", () => {
    expect(rules.SKILLS.filter(rules.isResistedByReassure)).toEqual(["frighten", "persuade"]);
  });
});
