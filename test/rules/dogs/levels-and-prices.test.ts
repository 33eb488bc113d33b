import { describe, expect, it } from "vitest";
import { halfLevel, healingTaken, hpBonus, isDown, milestoneOf, priceFrom, PRICES } from "../../../src/dogs/rules";

describe("levels", () => {
  it("round down when halved", () => {
    expect([0, 1, 2, 3].map(halfLevel)).toEqual([0, 0, 1, 1]);
  });

  it("add CON above 16 to the HP die", () => {
    expect([3, 16, 17, 18].map(hpBonus)).toEqual([0, 0, 1, 2]);
  });

  it("have a written milestone up to level 9", () => {
    expect([0, 9, 10, 25].map(milestoneOf)).toEqual([0, 9, null, null]);
  });
});

describe("hit points", () => {
  it("put their owner down at zero or less", () => {
    expect([1, 0, -3].map((value) => isDown({ value, max: 8 }))).toEqual([false, true, true]);
  });

  it.each([
    [-3, 5, 5],
    [6, 5, 2],
    [10, 5, 0],
    [4, -2, 0],
  ])("at %i of 8 take healing of %i as %i", (value, healing, taken) => {
    expect(healingTaken({ value, max: 8 }, healing)).toBe(taken);
  });
});

describe("prices", () => {
  it.each([
    [[3, 9, 6], 396],
    [[10, 4], 4],
    [[4, 10], 40],
    [[10], 10],
    [[10, 10, 10], 1000],
  ])("read %j as %i", (faces, price) => {
    expect(priceFrom(faces)).toBe(price);
  });

  it("give each of 1 to 1000 exactly once on three dice", () => {
    const faces = Array.from({ length: 10 }, (_, i) => i + 1);
    const prices = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => priceFrom([a, b, c]))));
    expect(prices.toSorted((a, b) => a - b)).toEqual(Array.from({ length: 1000 }, (_, i) => i + 1));
  });

  it("have the text's sixteen categories, two of them charged by the day or ritual", () => {
    expect(Object.values(PRICES).map(({ digits }) => digits)).toEqual([1, 2, 3, 2, 3, 3, 4, 4, 5, 5, 5, 5, 6, 5, 6, 6]);
    expect([PRICES.service.unit, PRICES.magicService.unit, PRICES.house.unit]).toEqual(["day", "ritual", "each"]);
  });
});
