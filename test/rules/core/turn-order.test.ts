import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  endTurn,
  lineUp,
  move,
  place,
  reopenTurn,
  assignTurn,
  uncountedTurns,
} from "../../../src/core/rules/turn-order";

const pace = ({ swift = "", hasted = "", dead = "", opener = "" } = {}) => ({
  opener,
  goesFirst: (id) => swift.includes(id),
  turnsOwed: (id) => (hasted.includes(id) ? 2 : 1),
  isPassedOver: (id) => dead.includes(id),
});
const round = (order, done = "", acting = "") => ({ order: [...order], done: [...done], acting });

function play(state, at) {
  const turns = [];
  for (let now = assignTurn(state, at); now.acting; now = assignTurn(endTurn(now, at), at)) turns.push(now.acting);
  return turns.join("");
}

describe("a round", () => {
  test.each([
    ["goes down the order", {}, "abcd"],
    ["opens on the first of the living", { dead: "ac" }, "bd"],
    ["has no turn when all are defeated", { dead: "abcd" }, ""],
    ["puts the swift first, in their own order", { swift: "dc" }, "cdab"],
    ["gives the hasted two turns back to back", { hasted: "ad" }, "aabcdd"],
    ["opens with whoever has acted, ahead of the swift", { swift: "d", opener: "b" }, "bdac"],
    ["forgets an opener who has left", { opener: "x" }, "abcd"],
  ])("%s", (_, given, turns) => expect(play(round("abcd"), pace(given))).toBe(turns));

  test("stays with a fighter who falls in their own turn, but gives them no second one", () => {
    expect(play(round("abc", "a", "b"), pace({ dead: "b", hasted: "b" }))).toBe("bc");
  });

  test("passes to the next fighter when the acting one is removed", () => {
    expect(assignTurn(round("ac", "a", "b"), pace()).acting).toBe("c");
  });

  test("steps back over the defeated, and not past its top", () => {
    expect(reopenTurn(round("abc", "ab", "c"), pace({ dead: "b" }))).toEqual(round("abc", "", "a"));
    expect(reopenTurn(round("abc", "a", "b"), pace({ dead: "a" }))).toBeNull();
  });

  test("gives everyone their turns exactly once, however it is reordered on the way", () => {
    const id = fc.constantFrom(..."abcde");
    const meddling = fc.array(
      fc.record({ from: id, onto: id, swift: fc.option(id, { nil: "" }), acts: fc.boolean() }),
      { maxLength: 3 },
    );
    fc.assert(
      fc.property(id, fc.array(meddling, { minLength: 6, maxLength: 6 }), (hasted, meddlings) => {
        const given = { hasted, swift: "", opener: "" };
        let now = assignTurn(round("abcde"), pace(given));
        const turns = meddlings.map((each) => {
          for (const { from, onto, swift, acts } of each) {
            if (acts && !now.done.length) given.opener ||= now.acting;
            given.swift += swift;
            now = assignTurn(move(now, pace(given), from, onto), pace(given));
          }
          const { acting } = now;
          expect(lineUp(now, pace(given)).indexOf(acting)).toBe(new Set(now.done.filter((id) => id !== acting)).size);
          now = assignTurn(endTurn(now, pace(given)), pace(given));
          return acting;
        });
        expect(turns.toSorted()).toEqual([..."abcde", hasted].sort());
        expect(now.acting).toBe("");
        if (given.opener) expect(turns[0]).toBe(given.opener);
      }),
    );
  });
});

test.each([
  ["down", round("abcd"), "a", "c", "bcad"],
  ["up", round("abcd"), "d", "b", "adbc"],
  ["no higher than the acting fighter in mid-round", round("abcd", "a", "b"), "d", "a", "abdc"],
  ["nowhere once they have acted", round("abcd", "a", "b"), "a", "d", "abcd"],
])("a fighter moves %s", (_, state, id, onto, order) => {
  expect(lineUp(move(state, pace(), id, onto), pace()).join("")).toBe(order);
});

test("newcomers are sorted in behind their equals, and leave the GM's order alone", () => {
  const keys = { a: [0], b: [0], c: [3], d: [5], x: [0], y: [4], z: [9] };
  expect(place([..."bacd"], [..."zyx"], (id) => keys[id]).join("")).toBe("baxcydz");
});

test("a turn counts against timers only once", () => {
  const hasted = round("ab", "aa", "b");
  const [first, second] = uncountedTurns(hasted, 3, "a");
  expect(uncountedTurns(hasted, 3, "a", first)).toEqual([second]);
  expect(uncountedTurns(hasted, 3, "a", second)).toEqual([]);
  expect(uncountedTurns(hasted, 2, "a", second)).toEqual([]);
  expect(uncountedTurns(round("ab", "a"), 4, "a", second)).toHaveLength(1);
});
