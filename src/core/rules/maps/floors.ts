import type { Pen } from "./looks";
import { SQUARE, type Floor, type Point } from "./plan";
import { box, disc, faint, line, lump, shape, through, times, wash } from "./svg";

/** Draws on the square whose top left corner is given. */
type Texture = (corner: Point, pen: Pen) => string;

const somewhere = ([x, y]: Point, { between }: Pen): Point => [x + between(0, SQUARE), y + between(0, SQUARE)];
const sometimes = (chance: number, { between }: Pen, draw: () => string): string =>
  between(0, 1) < chance ? draw() : "";

/** One stone or board, a little lighter or darker than the next. */
function slab(centre: Point, width: number, height: number, rx: number, pen: Pen): string {
  const tint = { "fill-opacity": pen.between(0, 0.13), stroke: pen.ink, "stroke-opacity": 0.36, "stroke-width": 1.8 };
  return box(centre, width, height, pen.pick([pen.ink, pen.pale, pen.pale]), { rx, ...tint });
}

function crack(corner: Point, pen: Pen): string {
  let [x, y] = somewhere(corner, pen);
  const steps = Array.from({ length: 5 }, (): Point => [(x += pen.between(3, 15)), (y += pen.between(-12, 12))]);
  return line(through(...steps), pen.ink, 1.5, faint(0.4));
}

const grit: Texture = (corner, pen) =>
  times(9, () => disc(somewhere(corner, pen), pen.between(0.7, 1.9), pen.ink, wash(0.33)));

const loose: Texture = (corner, pen) =>
  shape(lump(somewhere(corner, pen), pen.between(25, 60), pen.between, 9), pen.stain, wash(0.05)) +
  grit(corner, pen) +
  sometimes(0.22, pen, () => crack(corner, pen)) +
  sometimes(0.45, pen, () =>
    shape(lump(somewhere(corner, pen), pen.between(4, 8), pen.between), pen.stone, {
      stroke: pen.ink,
      "stroke-width": 1.5,
      ...faint(0.7),
    }),
  );

export const TEXTURES: Record<Floor, Texture> = {
  rock: loose,
  earth: loose,
  grass: (corner, pen) =>
    shape(lump(somewhere(corner, pen), 48, pen.between, 9), pen.leaf, wash(0.18)) +
    times(5, () => line(`${through(somewhere(corner, pen))}l-5-9m9 9v-13m4 13l5-9`, pen.ink, 1.5, faint(0.4))) +
    sometimes(0.4, pen, () => disc(somewhere(corner, pen), 3, pen.pale)),
  water: (corner, pen) =>
    shape(lump(somewhere(corner, pen), 55, pen.between, 10), pen.ink, wash(0.07)) +
    times(2, () => line(`${through(somewhere(corner, pen))}q8-7 16 0t16 0`, pen.pale, 2, faint(pen.between(0.1, 0.4)))),
  planks: ([x, y], pen) =>
    times(4, (row) => {
      // Boards are two squares long, and each row starts where the last did not.
      if ((x / SQUARE + row) % 2) return "";
      const middle = y + 12.5 + row * 25;
      const grain = `M${x + pen.between(10, 110)} ${middle + pen.between(-7, 7)}q30-4 65 0`;
      return slab([x + SQUARE, middle], 2 * SQUARE, 25, 0, pen) + line(grain, pen.ink, 1, faint(0.22));
    }),
  flagstones: ([x, y], pen) =>
    times(2, (row) => {
      const cut = pen.between(30, 70);
      const middle = y + 25 + row * 50;
      return slab([x + cut / 2, middle], cut - 3, 47, 5, pen) + slab([x + 50 + cut / 2, middle], 97 - cut, 47, 5, pen);
    }) +
    grit([x, y], pen) +
    sometimes(0.15, pen, () => crack([x, y], pen)),
  tiles: ([x, y], pen) =>
    shape(`M${x + 50} ${y}l50 50-50 50-50-50z`, pen.cloth, wash(pen.between(0.14, 0.22))) +
    box([x + 50, y + 50], 12, 12, pen.metal, wash(0.8)) +
    slab([x + 50, y + 50], SQUARE, SQUARE, 0, pen) +
    sometimes(0.12, pen, () => crack([x, y], pen)),
  cobbles: ([x, y], pen) =>
    times(20, (index) => {
      const row = Math.floor(index / 4);
      const centre: Point = [x + (index % 4) * 25 + (row % 2) * 12 + pen.between(-2, 2), y + 10 + row * 20];
      return slab(centre, pen.between(19, 23), pen.between(14, 18), 7, pen);
    }),
  drop: grit,
};
