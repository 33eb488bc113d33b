import { describe, expect, it } from "vitest";
import * as rules from "../../../src/toads/rules";

const D6 = [1, 2, 3, 4, 5, 6];

describe("the Deadline", () => {
  it.each([
    [1, "september", 1],
    [28, "september", 28],
    [29, "october", 1],
    [168, "february", 28],
  ])("puts day %i in %s, on date %i", (day, month, date) => {
    expect(rules.dateOf(day)).toEqual({ month, date });
    expect(rules.dayOf({ month, date })).toBe(day);
  });

  it("runs out after day 168", () => {
    expect([1, 168, 169, 500].map(rules.daysLeft)).toEqual([168, 1, 0, 0]);
    expect(rules.dateOf(169)).toBeNull();
  });

  it.each([
    [1, 28, []],
    [1, 29, ["october"]],
    [29, 56, []],
    [1, 61, ["october", "november"]],
    [141, 168, []],
    [168, 169, ["end"]],
    [169, 999, []],
    [60, 1, []],
  ])("from day %i to %i brings %j", (from, to, tragedies) =>
    expect(rules.tragediesBetween(from, to)).toEqual(tragedies),
  );

  it("has a new moon on each 1st and a full one on each 15th", () => {
    expect([1, 2, 7, 8, 14, 15, 16, 22, 28, 29].map(rules.moonOf)).toEqual([
      "new",
      "waxingCrescent",
      "waxingCrescent",
      "firstQuarter",
      "waxingGibbous",
      "full",
      "waningGibbous",
      "lastQuarter",
      "waningCrescent",
      "new",
    ]);
  });
});

describe("exploring", () => {
  it("reads every face of the reaction and landscape dice", () => {
    expect(D6.map(rules.temperamentOf)).toEqual(["selfish", "selfish", "selfish", "helpful", "helpful", "hostile"]);
    expect(D6.map(rules.landscapeOf)).toEqual(["lowlands", "island", "quagmire", "ridge", "woodland", "sprawl"]);
    expect(() => rules.landscapeOf(7)).toThrow(RangeError);
  });

  it("meets something, and meets it again, only on a 1", () => {
    expect([D6.filter(rules.isEncounter), D6.filter(rules.isMetBefore)]).toEqual([[1], [1]]);
  });

  it("takes a monster's HD from the lower die and its ML from the sum", () => {
    expect(rules.monsterStats([5, 2])).toEqual({ hd: 2, morale: 7 });
  });
});
