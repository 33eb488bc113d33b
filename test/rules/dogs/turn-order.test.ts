import { expect, test } from "vitest";
import { compareKeys } from "../../../src/core/rules/turn-order";
import { snailOrder, turnsLeft } from "../../../src/dogs/rules/turn-order";

test("fewest snails go first whatever their DEX, which only breaks ties", () => {
  const order = [snailOrder(0, 12), snailOrder(0, 3), snailOrder(3, 18), snailOrder(5, 18)];
  expect(order.toReversed().sort(compareKeys)).toEqual(order);
});

test.each([
  ["a turn", 3, [11], null, 2],
  ["the turn in which it began", 3, [11], 11, 3],
  ["a hasted second turn", 3, [11, 12], 11, 2],
  ["more turns than it had", 1, [21, 22], 11, 0],
])("an effect's count after %s", (_, turns, ended, began, left) => {
  expect(turnsLeft(turns, ended, began)).toBe(left);
});
