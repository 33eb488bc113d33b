import { describe, expect, it } from "vitest";
import {
  armourClass,
  displacedBy,
  hasExtraAction,
  isPlaceFree,
  lacksHands,
  npcArmourClass,
  snailsCarried,
  sunderedTier,
} from "../../../src/dogs/rules";

const plain = { str: 10, dex: 10, con: 10, wis: 10, cha: 10, int: 10 };

describe("armour class", () => {
  it.each([
    ["none", "none", {}, 10],
    ["none", "none", { dex: 16 }, 10],
    ["none", "none", { dex: 18 }, 12],
    ["light", "none", { dex: 17 }, 13],
    ["medium", "none", { dex: 18, str: 18 }, 14],
    ["heavy", "none", { dex: 18, str: 17 }, 16],
    ["medium", "shield", {}, 15],
    ["none", "shield", { dex: 18, wis: 17 }, 14],
    ["light", "greatShield", { dex: 17, wis: 18 }, 17],
    ["heavy", "none", { wis: 18, dex: 3 }, 15],
  ])("with %s and %s and %o is %i", (body, shield, scores, ac) => {
    expect(armourClass({ ...plain, ...scores }, { body, shield, quality: 0, effects: 0 }).value).toBe(ac);
  });

  it("names each reason", () => {
    const { parts } = armourClass({ ...plain, dex: 17 }, { body: "light", shield: "none", quality: 1, effects: -2 });
    expect(parts.map(({ source, value }) => `${source} ${value}`)).toEqual([
      "base 10",
      "light 2",
      "dex 1",
      "quality 1",
      "effects -2",
    ]);
  });
});

describe("sundering", () => {
  it.each([
    ["heavy", ["heavy", "medium", "light", "none", "none"]],
    ["greatShield", ["greatShield", "shield", "none", "none", "none"]],
  ])("takes %s down a step at a time", (tier, steps) => {
    expect(steps.map((_, times) => sunderedTier(tier, times))).toEqual(steps);
  });

  it("takes 1, 2 and 2 off an NPC's typed AC, and then no more", () => {
    expect([0, 1, 2, 3, 4].map((times) => npcArmourClass(17, "heavy", times, 0).value)).toEqual([17, 16, 14, 12, 12]);
  });
});

describe("the extra action", () => {
  it.each([
    [false, false, true, true],
    [false, true, true, false],
    [false, true, false, true],
    [true, false, false, false],
  ])("with armour %s, shield %s and the forfeit %s is %s", (body, shield, forfeits, extra) => {
    expect(hasExtraAction({ body, shield }, forfeits)).toBe(extra);
  });
});

it("sums snails, and lets no effect take them below zero", () => {
  const kit = [3, 2].map((value) => ({ source: "item", value }));
  expect([0, 1, -2, -9].map((effects) => snailsCarried(kit, effects).value)).toEqual([5, 6, 3, 0]);
});

describe("equipping", () => {
  const mail = { place: "body", hands: 0 };
  const shield = { place: "shield", hands: 1 };
  const fists = { place: "hand", hands: 0 };
  const sword = { place: "hand", hands: 1 };
  const greatAxe = { place: "hand", hands: 2 };

  it("finds a place free until something of its kind fills it, and fists fill none", () => {
    expect(isPlaceFree(sword, [mail, shield, fists])).toBe(true);
    expect(isPlaceFree(fists, [greatAxe])).toBe(true);
    expect(isPlaceFree(sword, [sword])).toBe(false);
    expect(isPlaceFree(mail, [mail])).toBe(false);
  });

  it("puts away only what is in the way", () => {
    expect(displacedBy(mail, [mail, shield, sword])).toEqual([mail]);
    expect(displacedBy(sword, [mail, sword])).toEqual([]);
    expect(displacedBy(sword, [shield, sword, fists])).toEqual([sword]);
    expect(displacedBy(fists, [shield, greatAxe])).toEqual([]);
  });

  it("allows a shield with a two-handed weapon, and warns of it", () => {
    expect(displacedBy(greatAxe, [shield])).toEqual([]);
    expect([lacksHands([shield, greatAxe]), lacksHands([shield, sword, mail])]).toEqual([true, false]);
  });
});
