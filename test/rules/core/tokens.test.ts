import fc from "fast-check";
import { expect, test } from "vitest";
import { likenessOf } from "../../../src/core/rules/likeness";
import { defaultToken, freshPortrait, PORTRAITS, tokenArt } from "../../../src/core/rules/tokens";

const icon = (name) => `systems/dogs-and-toads/icons/${name}.svg`;

test.each(Object.entries(PORTRAITS))("a %s's portrait comes again only when all 24 are in use", (_, portraits) => {
  fc.assert(
    fc.property(fc.infiniteStream(fc.nat()), (throws) => {
      const inUse: unknown[] = ["mine.png", null];
      const die = (faces) => (throws.next().value % faces) + 1;
      const next = () => inUse[inUse.push(freshPortrait(portraits, inUse, die)) - 1];
      for (let round = 0; round < 2; round++) expect(new Set(portraits.map(next)).size).toBe(24);
    }),
  );
});

test.each([
  ["Wolf", "wolf-head"],
  ["  dire WOLVES (3)", "wolf-head"],
  ["Giant Rat", "rat"],
  ["Hill Giant", "giant"],
  ["Giant Rat of the Wolf King", "rat"],
  ["Swarthy Thing of Bats", "bat"],
  ["Rat-Catcher", "rat"],
  ["Leeches", "leeching-worm"],
  ["Town Guard 2", "pikeman"],
  ["Skeleton", "dread-skull"],
  ["Pirate", "pirate-captain"],
  ["Curate", undefined],
  ["", undefined],
])("%j looks like %s", (name, likeness) => {
  expect(likenessOf(name)).toBe(likeness && icon(likeness));
});

test("a picture that is not one of our icons is its own token", () => {
  expect(tokenArt("worlds/mine/icons/ann.svg", true)).toBe("worlds/mine/icons/ann.svg");
});

test.each([
  [true, "friend", { actorLink: true, appendNumber: false, disposition: 1, sight: { enabled: true } }],
  [false, "foe", { actorLink: false, appendNumber: true, disposition: -1, sight: { enabled: false } }],
])("with character %s, a token is a %s", (character, side, own) => {
  expect(defaultToken({ character, bar: "hp" }, icon("rat"))).toMatchObject({
    ...own,
    texture: { src: `systems/dogs-and-toads/tokens/${side}/rat.svg` },
    lockRotation: true,
    displayName: 30,
    displayBars: 40,
    bar1: { attribute: "hp" },
  });
});
