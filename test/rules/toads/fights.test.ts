import { expect, test } from "vitest";
import { compareKeys } from "../../../src/core/rules/turn-order";
import { lookUp } from "../../../src/toads/rules";
import { MORALE_TABLE, moraleHolds, moraleTriggers } from "../../../src/toads/rules/morale";
import { INITIATIVE_TABLE, phaseOrder } from "../../../src/toads/rules/turn-order";

test.each([
  [1, "monsters", "flee"],
  [3, "monsters", "flee"],
  [4, "toads", "surrender"],
  [6, "toads", "surrender"],
])("a %i puts the %s first, and makes a broken monster %s", (face, side, collapse) => {
  expect([lookUp(INITIATIVE_TABLE, face), lookUp(MORALE_TABLE, face)]).toEqual([side, collapse]);
});

test("a side goes Recover, Missile, Move, Melee before the other begins, and flight is a move", () => {
  const keys = ["monsters", "toads"].flatMap((side) =>
    ["recover", "missile", "move", "melee"].map((intent) => phaseOrder(side, "monsters", intent)),
  );
  for (const [index, key] of keys.slice(1).entries()) expect(compareKeys(keys[index], key)).toBeLessThan(0);
  expect(phaseOrder("toads", "toads", "flee")).toEqual(phaseOrder("toads", "toads", "move"));
});

test("morale holds up to ML", () => {
  expect([6, 7, 8].map((sum) => moraleHolds(sum, 7))).toEqual([true, true, false]);
});

const one = (wounds, more = {}) => ({ wounds, starter: true, dead: false, ...more });

test.each([
  ["as many wounds as monsters", [one(1), one(1)], []],
  ["one wound more", [one(2), one(1)], ["wounds"]],
  ["a death", [one(1, { dead: true }), one(0)], ["death"]],
  ["the wounds of the dead", [one(3, { dead: true }), one(0)], ["death", "wounds"]],
  ["a latecomer's wounds, against the starting number", [one(0), one(2, { starter: false })], ["wounds"]],
  ["one wound in a group that all came late", [one(1, { starter: false })], []],
  ["no group", [], []],
])("morale's triggers after %s", (_, group, causes) => {
  expect(moraleTriggers(group).map(({ cause }) => cause)).toEqual(causes);
});
