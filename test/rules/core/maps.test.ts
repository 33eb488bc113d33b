import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { paint, PROPS } from "../../../src/core/rules/maps/paint";
import { lightsOf, wallsOf } from "../../../src/core/rules/maps/placeables";
import { FLOORS, LOOK_NAMES } from "../../../src/core/rules/maps/plan";
import { survey } from "../../../src/core/rules/maps/survey";
import { flood, squaresOf, withDoorsOpen } from "./flood";

const PAIR: any = {
  look: "notebook",
  seed: 1,
  rows: "...... .aabb. .aabb. ......",
  rooms: { a: { floors: { a: "planks" } }, b: { floors: { b: "rock" } } },
};
const joinedBy = (is) => ({ ...PAIR, doors: [{ is, at: [2, 1], side: "east" }] });
const sceneOf = (plan) => ({ ...survey(plan), walls: wallsOf(plan) });

describe("walls", () => {
  test("a straight run is one wall", () => {
    expect(wallsOf(PAIR).map(({ c }) => c)).toEqual([
      [100, 100, 500, 100],
      [100, 300, 500, 300],
      [100, 100, 100, 300],
      [300, 100, 300, 300],
      [500, 100, 500, 300],
    ]);
  });

  test.each([
    ["door", [{ door: 1, ds: 0, move: 20, sight: 20 }]],
    ["locked", [{ door: 1, ds: 2, move: 20, sight: 20 }]],
    ["secret", [{ door: 2, ds: 0, move: 20, sight: 20 }]],
    ["window", [{ door: 0, move: 20, sight: 0, light: 0 }]],
    ["grate", [{ door: 1, ds: 2, move: 20, sight: 0, light: 0 }]],
    ["gap", []],
  ])("a %s takes one square of the wall", (is, expected) => {
    const between = wallsOf(joinedBy(is)).filter(({ c }) => c[0] === 300 && c[2] === 300);
    expect(between).toMatchObject([
      ...expected.map((wall) => ({ ...wall, c: [300, 100, 300, 200] })),
      { c: [300, 200, 300, 300], door: 0, move: 20, sight: 20 },
    ]);
  });

  test("however built and rough rooms lie, a token can walk all of its room's floor and no more", () => {
    const row = fc.string({ unit: fc.constantFrom(..."..aaAbb"), minLength: 6, maxLength: 6 });
    const style = fc.constantFrom("built", "rough");
    fc.assert(
      fc.property(fc.array(row, { minLength: 5, maxLength: 5 }), style, style, fc.nat(), (inner, a, b, seed) => {
        const rows = ["......", ...inner, "......"].map((each) => `.${each}.`);
        const rooms = { a: { walls: a, floors: { a: "rock", A: "water" } }, b: { walls: b, floors: { b: "rock" } } };
        const plan = { ...PAIR, seed, rooms, rows: rows.join(" ") };
        const scene = sceneOf(plan);
        for (const start of squaresOf(plan)) {
          const roomAt = ([x, y]) => rows[y][x].toLowerCase();
          const joined = new Map([[String(start), start]]);
          for (const [x, y] of joined.values()) {
            const near: any[] = [
              [x + 1, y],
              [x - 1, y],
              [x, y + 1],
              [x, y - 1],
            ];
            for (const next of near) if (roomAt(next) === roomAt(start)) joined.set(String(next), next);
          }
          expect(flood(scene, start)).toEqual({ leaks: false, squares: [...joined.keys()].sort() });
        }
      }),
    );
  });

  test("a round room's corners all lie on its circle", () => {
    const rows = "....... ..aaa.. .aaaaa. .aaaaa. .aaaaa. ..aaa.. .......";
    const walls = wallsOf({ ...PAIR, rows, rooms: { a: { walls: "round", floors: { a: "tiles" } } } });
    expect(walls.length).toBeGreaterThan(12);
    for (const { c } of walls) expect(Math.abs(Math.hypot(c[0] - 350, c[1] - 350) - 250)).toBeLessThan(1);
  });
});

describe("the flood that checks our maps", () => {
  const reach = (plan) => flood(withDoorsOpen(sceneOf(plan)), [1, 1]).squares.length;

  test("stops at a room that has no door, or only a window", () => {
    expect([reach(joinedBy("door")), reach(PAIR), reach(joinedBy("window"))]).toEqual([8, 4, 4]);
  });

  test("gets out where a wall is short", () => {
    const scene = sceneOf(PAIR);
    expect(flood(scene, [1, 1], 20).leaks).toBe(false);
    scene.walls[0].c[0] += 25;
    expect(flood(scene, [1, 1], 20).leaks).toBe(true);
  });
});

test("a light is in the middle of its square", () => {
  expect(lightsOf({ ...PAIR, lights: [{ is: "candle", at: [2, 1] }] })).toMatchObject([
    { x: 250, y: 150, walls: true, config: { bright: 5, dim: 15, animation: { type: "torch" } } },
  ]);
});

describe("the picture", () => {
  test("is the same for a seed, and differs for another", () => {
    expect(paint(PAIR)).toBe(paint(PAIR));
    expect(paint({ ...PAIR, seed: 2 })).not.toBe(paint(PAIR));
  });

  test("gives away no secret door, lock, pin or creature", () => {
    const marked = { ...joinedBy("secret"), pins: [{ page: "a.b", at: [1, 1] }], tokens: [{ actor: "a", at: [1, 1] }] };
    expect(paint(marked)).toBe(paint(PAIR));
    expect(paint(joinedBy("locked"))).toBe(paint(joinedBy("door")));
    expect(paint(joinedBy("door"))).not.toBe(paint(PAIR));
  });

  test.each(LOOK_NAMES)("in the %s look, draws every prop and floor with real numbers and sizes", (look) => {
    const plans = [
      ...PROPS.map((is) => ({ ...PAIR, look, props: [{ is, at: [1, 1] }] })),
      ...FLOORS.map((a) => ({ ...PAIR, look, rooms: { a: { floors: { a, b: a } } } })),
    ];
    const pictures = plans.map(paint);
    expect(new Set([...pictures, paint({ ...PAIR, look })]).size).toBe(plans.length + 1);
    for (const svg of pictures) expect(svg.match(/NaN|undefined|Infinity| (?:width|height|r)="-/)?.[0]).toBeUndefined();
  });
});
