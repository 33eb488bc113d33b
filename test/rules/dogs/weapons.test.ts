import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { attacksPerTurn, damageAgainst, dogStrike, FISTS, isRanged, npcStrike, recoils } from "../../../src/dogs/rules";

const ordinary = { damageBonus: 0, toHit: "level", toHitBonus: 0, favours: "none", range: "melee", attacks: 1 };
const entries = parse(readFileSync("packs/dogs-equipment/weapons.yaml", "utf8"));
const weapons = Object.fromEntries(entries.map(({ slug, system }) => [slug, { ...ordinary, recoil: 0, ...system }]));

const scores = { str: 17, dex: 18, con: 10, wis: 10, cha: 10, int: 10 };
const bonuses = { toHit: 0, damage: 0 };
const dog = { level: 3, scores, bonuses };

describe("a level 3 dog with STR 17 and DEX 18", () => {
  const table = [
    // slug, to hit, die, damage bonus against light armour, and against medium
    ["fists", 3, 4, 3, 3],
    ["dagger", 3, 4, 3, 3],
    ["sword", 3, 6, 8, 5],
    ["mace", 3, 6, 5, 8],
    ["spear", 3, 6, 5, 5],
    ["axe", 3, 8, 4, 4],
    ["flail", 3, 6, 6, 9],
    ["rapier", 3, 6, 9, 6],
    ["great-sword", 3, 6, 10, 7],
    ["great-mace", 3, 6, 7, 10],
    ["great-spear", 3, 6, 7, 7],
    ["great-axe", 3, 8, 6, 6],
    ["great-flail", 3, 6, 8, 11],
    ["bow", 1, 6, 2, 2],
    ["crossbow", 1, 8, 2, 2],
  ];

  it.each(table)("has with the %s +%i to hit and d%i + %i, or + %i on heavier armour", (slug, toHit, die, a, b) => {
    const strike = dogStrike(weapons[slug], dog);
    const bonus = (tier) => damageAgainst(strike.damage.value, strike, tier);
    expect([strike.toHit.value, strike.die]).toEqual([toHit, die]);
    expect(["none", "light", "medium", "heavy"].map(bonus)).toEqual([a, a, b, b]);
  });

  it("has no other weapon to choose from", () => {
    expect(Object.keys(weapons)).toEqual(table.map(([slug]) => slug));
  });

  it("punches alike with and without the Fists item", () => {
    expect(dogStrike(FISTS, dog)).toEqual(dogStrike(weapons.fists, dog));
  });
});

describe("a blow", () => {
  it("gets nothing, and loses nothing, from low attributes", () => {
    expect(dogStrike(weapons.sword, { ...dog, scores: { ...scores, str: 3, dex: 16 } }).damage.value).toBe(1);
  });

  it("is never below zero, once the armour bonus is counted", () => {
    const strike = dogStrike(weapons.sword, dog);
    expect([damageAgainst(-2, strike, "light"), damageAgainst(-2, strike, "heavy")]).toEqual([1, 0]);
  });

  it("recoils only from fists on heavy armour", () => {
    const hurts = (slug, tier) => recoils(dogStrike(weapons[slug], dog), tier);
    expect([hurts("fists", "heavy"), hurts("fists", "medium"), hurts("mace", "heavy")]).toEqual([true, false, false]);
  });
});

describe("an NPC", () => {
  it.each([
    ["crossbow", 8],
    ["great-sword", 6],
    ["no weapon", 6],
  ])("adds only its level with %s", (slug, die) => {
    expect(npcStrike(weapons[slug] ?? null, dog)).toMatchObject({
      toHit: { value: 3 },
      die,
      damage: { value: 3 },
      edge: null,
    });
  });
});

it("gives an unarmoured dog one more attack than the weapon has", () => {
  const attacks = (slug, extra) => attacksPerTurn(weapons[slug], extra).value;
  expect([attacks("dagger", true), attacks("dagger", false), attacks("axe", true)]).toEqual([3, 2, 2]);
});

it("counts only the bows as ranged", () => {
  expect(Object.keys(weapons).filter((slug) => isRanged(weapons[slug]))).toEqual(["bow", "crossbow"]);
});
