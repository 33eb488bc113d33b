import { expect, test } from "vitest";
import { readNumber } from "../../../src/core/rules/numbers";

test.each([
  ["−2", -2],
  [" – 2 ", -2],
  ["+ 3", 3],
  ["-0", 0],
  ["1,200", 1200],
  ["1.200", 1200],
  ["1\u202f200", 1200],
  ["-1 234 567", -1234567],
  ["2.5", 2.5],
  ["0,500", 0.5],
  ...["", " ", "-", "2-3", "--2", "1 2", "1,2,3", "0x10", "1e3", "Infinity", "d6", ".", "9".repeat(400)].map((text) => [
    text,
    NaN,
  ]),
])("%j is read as %d", (typed: string, number) => {
  expect(readNumber(typed)).toBe(number);
});

test.each([
  ["1.200", 1.2],
  ["1,5", 1.5],
  ["1,200.5", 1200.5],
])("where a fraction is allowed, %j is read as %d", (typed, number) => {
  expect(readNumber(typed, { whole: false })).toBe(number);
});
