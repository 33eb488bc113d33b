import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { ARMOUR_SLUGS, randomDog, STARTING_WEAPONS, startingHp } from "../../../src/dogs/rules/creation";
import { isLegalSpread, randomToad } from "../../../src/toads/rules/creation";
import { bySkill } from "../../../src/toads/rules/skills";

function pack(name) {
  const files = readdirSync(`packs/${name}`).filter((file) => file.endsWith(".yaml"));
  const entries = files.flatMap((file) => parse(readFileSync(`packs/${name}/${file}`, "utf8")));
  return Object.fromEntries(entries.map((entry) => [entry.slug, entry]));
}

const anyDie = fc.infiniteStream(fc.nat()).map((stream) => (faces) => (stream.next().value % faces) + 1);

describe("a generated toad", () => {
  const gear = pack("toads-gear");

  it("has the spread, and one item from each list", () => {
    fc.assert(
      fc.property(anyDie, (die) => {
        const toad = randomToad(die);
        expect(Object.values(toad.skills).sort().join("")).toBe("111122233");
        for (const list of ["weapon", "defence", "tool"]) expect(gear[toad[list]].system.category).toBe(list);
      }),
      { numRuns: 500 },
    );
  });

  it("is legal with that spread and no other", () => {
    const nearly = fc.shuffledSubarray([3, 3, 2, 2, 2, 1, 1, 1, 1, 4, 1], { minLength: 9, maxLength: 9 });
    fc.assert(
      fc.property(nearly, (values) => {
        const left = [...values];
        expect(isLegalSpread(bySkill(() => left.pop()))).toBe(values.toSorted().join("") === "111122233");
      }),
      { numRuns: 500 },
    );
  });
});

describe("a generated dog", () => {
  const equipment = pack("dogs-equipment");
  const skills = Object.keys(pack("dogs-skills"));

  it("has rolled scores and coins, distinct skills, and kit that two hands can hold", () => {
    fc.assert(
      fc.property(anyDie, fc.nat(70), (die, picks) => {
        const dog = randomDog(skills, picks, die);
        expect(Object.keys(dog.scores)).toEqual(["str", "dex", "con", "wis", "cha", "int"]);
        expect([...Object.values(dog.scores), dog.purse].every((sum) => sum >= 3 && sum <= 18)).toBe(true);
        expect(new Set(dog.skills).size).toBe(Math.min(picks, skills.length));
        const { hands = 1 } = equipment[dog.weapon].system;
        expect(hands + (dog.shield === "none" ? 0 : 1)).toBeLessThanOrEqual(2);
      }),
      { numRuns: 500 },
    );
  });

  it("chooses from kit that is in the compendium", () => {
    for (const slug of STARTING_WEAPONS) expect(equipment[slug].type).toBe("weapon");
    for (const [tier, slug] of Object.entries(ARMOUR_SLUGS))
      expect(slug ? equipment[slug].system.tier : "none").toBe(tier);
  });

  it.each([
    [0, 18, 8],
    [1, 10, 13],
    [3, 18, 29],
  ])("at level %i with CON %i, rolling fives, has %i HP", (level, con, hp) => {
    expect(startingHp(level, con, () => 5)).toBe(hp);
  });
});
