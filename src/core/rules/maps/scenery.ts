import { boards, type Drawing } from "./furniture";
import type { Pen } from "./looks";
import type { Point } from "./plan";
import { along, box, disc, faint, group, haze, line, lump, moved, polar, shape, through, times, wash } from "./svg";

const O: Point = [0, 0];
const THIN = { "stroke-width": 1.5 };

/** Draws `each` things to the square, here and there. */
function strewn(each: number, draw: (at: Point, pen: Pen) => string): Drawing {
  return (width, height, pen) =>
    times((width * height * each) / 10_000, () =>
      draw([pen.between(-0.36, 0.36) * width, pen.between(-0.36, 0.36) * height], pen),
    );
}

const roof: Drawing = (width, height, pen) => {
  const [x, y] = [width / 2 - 3, height / 2 - 3];
  const ridge = Math.max(0, x - y);
  const slate = (at: Point): string =>
    box(at, 30, 24, pen.pick([pen.ink, pen.pale]), { rx: 4, "fill-opacity": pen.between(0, 0.14), ...THIN });
  return (
    box(O, x * 2, y * 2, pen.pick(pen.roofs)) +
    group(
      { "stroke-opacity": 0.35 },
      along(height - 10, 24, (row) =>
        along(width - 26, 30, (column) => slate([column + (Math.floor(row / 24) % 2 ? 7 : -7), row])),
      ),
    ) +
    shape(through([-x, y], [-ridge, 0], [ridge, 0], [x, y]), pen.ink, wash(0.3)) +
    shape(through([x, -y], [ridge, 0], [x, y]), pen.ink, wash(0.17)) +
    shape(through([-x, -y], [-ridge, 0], [ridge, 0], [x, -y]), pen.pale, wash(0.1)) +
    [pen.ink, pen.stone]
      .map((colour, coat) =>
        line(
          through([-x, -y], [-ridge, 0], [-x, y]) + through([x, -y], [ridge, 0], [x, y]) + `M${-ridge} 0H${ridge}`,
          colour,
          9 - coat * 5,
        ),
      )
      .join("")
  );
};

/** What lies flat on the floor, and casts no shadow. */
export const MARKINGS: Record<string, Drawing> = {
  stairs: (width, height, pen) =>
    along(
      height,
      25,
      (y) =>
        box([0, y], width, 25, pen.stone, THIN) +
        box([0, y], width, 25, pen.ink, wash(0.3 - (y / height) * 0.55)) +
        box([0, y - 9], width, 4, pen.pale, wash(0.5)),
    ),
  rug: (width, height, pen) =>
    box(O, width - 24, height - 24, pen.cloth, THIN) +
    box(O, width - 44, height - 44, pen.ink, { "fill-opacity": 0.2, stroke: pen.metal }) +
    along(width - 60, 60, (x) =>
      along(height - 60, 60, (y) => shape(`M${x} ${y - 13}l10 13-10 13-10-13z`, pen.metal, wash(0.65))),
    ),
  rails: (width, _height, pen) =>
    along(width, 34, (x) => moved([x, 0], pen.between(-5, 5), box(O, 11, 64, pen.wood, THIN))) +
    along(80, 40, (y) => box([0, y], width, 5, pen.metal, THIN)),
  pit: (width, _height, pen) =>
    shape(lump(O, width * 0.52, pen.between, 16), pen.stone) +
    times(5, (ring) => shape(lump(O, width * (0.44 - ring * 0.05), pen.between, 14), pen.ink, wash(0.5))),
  mosaic: (width, _height, pen) =>
    disc(O, width * 0.47, pen.metal, { "fill-opacity": 0.3, ...THIN }) +
    disc(O, width * 0.41, "none", {
      stroke: pen.cloth,
      "stroke-width": 10,
      "stroke-dasharray": "2 24",
      ...faint(0.8),
    }) +
    disc(O, width * 0.35, pen.pale, { "fill-opacity": 0.5, ...THIN }) +
    times(12, (ray) => {
      const points = [
        polar(O, (ray - 0.5) / 12, width * 0.14),
        polar(O, ray / 12, width * 0.35),
        polar(O, (ray + 0.5) / 12, width * 0.14),
      ];
      return shape(through(...points), ray % 2 ? pen.metal : pen.cloth, { ...faint(0.55), ...THIN });
    }),
  gloom: (width, height, pen) =>
    along(width, 150, (x) => along(height, 150, (y) => haze([x, y], 330, pen.floors.drop, 0.17))),
  lichen: strewn(22, (at, pen) =>
    shape(lump(at, pen.between(4, 15), pen.between, 9), pen.pick([pen.leaf, "#a9d46a"]), wash(0.6)),
  ),
  blots: strewn(5, (at, pen) => shape(lump(at, pen.between(2, 13), pen.between, 11), pen.ink, wash(0.75))),
  bones: strewn(2, (at, pen) =>
    moved(
      at,
      pen.between(0, 180),
      shape("M-13-2a4 4 0 1 0-4 2a4 4 0 1 0 4 2h26a4 4 0 1 0 4-2a4 4 0 1 0-4-2z", pen.pale, THIN),
    ),
  ),
  web: (width, _height, pen) => {
    const ring = (share: number): Point[] =>
      Array.from({ length: 10 }, (_, spoke) => polar(O, spoke / 9, width * share * pen.between(0.92, 1.08)));
    const threads = [
      ...ring(0.55).map((end) => through(O, end)),
      ...[0.14, 0.28, 0.42].map((share) => through(...ring(share))),
    ];
    return line(threads.join(""), pen.ink, 1.3, faint(0.5));
  },
};

/** What other things can stand on. */
export const STRUCTURES: Record<string, Drawing> = {
  roof,
  bridge: (width, height, pen) =>
    moved(O, 90, boards(height - 20, width + 30, pen)) +
    [-1, 1].map((side) => box([0, side * (height / 2 - 10)], width + 44, 12, pen.wood, { rx: 5 })).join(""),
  plank: (width, _height, pen) => moved(O, pen.between(-6, 6), boards(width + 70, 42, pen)),
  platform: (width, height, pen) => boards(width - 10, height - 10, pen),
};

/** What stands up from the ground. */
export const SCENERY: Record<string, Drawing> = {
  chimney: (_width, _height, pen) =>
    box(O, 62, 38, pen.stone) + along(54, 27, (x) => disc([x, 0], 10, pen.wood, THIN) + disc([x, 0], 5, pen.ink)),
  ladder: (width, _height, pen) =>
    along(width, 25, (x) => box([x, 0], 6, 44, pen.wood, THIN)) +
    along(88, 44, (y) => box([0, y], width, 7, pen.wood, { "stroke-width": 2 })),
  pillar: (_width, _height, pen) => box(O, 62, 62, pen.stone) + disc(O, 25, pen.pale) + disc(O, 16, pen.stone, THIN),
  post: (_width, _height, pen) =>
    moved(
      O,
      pen.between(-15, 15),
      box(O, 36, 36, pen.wood, { rx: 4 }),
      disc(O, 11, "none", THIN),
      disc(O, 4, "none", THIN),
    ),
  wheel: (width, height, pen) =>
    [-1, 1].map((side) => box([side * width * 0.36, 0], 18, height, pen.wood)).join("") +
    box(O, width, 18, pen.wood) +
    times(
      10,
      (spoke) =>
        line(through(O, polar(O, spoke / 10, width * 0.27)), pen.ink, 9) +
        line(through(O, polar(O, spoke / 10, width * 0.27)), pen.metal, 4),
    ) +
    disc(O, width * 0.27, "none", { "stroke-width": 19 }) +
    disc(O, width * 0.27, "none", { stroke: pen.cloth, "stroke-width": 12 }) +
    disc(O, 15, pen.metal),
  ring: (width, _height, pen) =>
    box(O, width - 50, 76, pen.stone, { rx: 10 }) +
    box(O, width - 14, 38, pen.metal, { rx: 19 }) +
    box(O, width - 90, 14, "#d8f2ee", { rx: 7, ...THIN }) +
    along(width - 50, 28, (x) => line(`M${x} -19v7m0 24v7`, pen.ink, 2)),
  arch: (width, _height, pen) =>
    box([0, -26], width - 60, 40, "#9fd3ee") +
    box([0, -15], width - 60, 18, "#e3c351", wash(1)) +
    along(width - 80, 11, (x) => line(`M${x} -7l${pen.between(-4, 4)} -14`, pen.leaf, 2)) +
    [-1, 1].map((side) => box([side * (width / 2 - 28), -20], 50, 58, pen.stone, { rx: 8 })).join(""),
  boulders: strewn(3, (at, pen) => {
    const radius = pen.between(14, 30);
    return (
      shape(lump(at, radius, pen.between), pen.stone) +
      shape(lump([at[0] - 3, at[1] - 3], radius * 0.55, pen.between, 5), pen.pale, wash(0.5))
    );
  }),
  crystals: strewn(5, (at, pen) => {
    const side = pen.between(12, 28);
    return moved(
      at,
      pen.between(0, 90),
      box(O, side, side, "#ffffff", { "stroke-width": 2 }),
      box(O, side / 2, side / 2, "#d5e6e2", { "stroke-width": 1 }),
    );
  }),
  toadstools: strewn(4, (at, pen) => {
    const radius = pen.between(9, 23);
    return (
      disc(at, radius, pen.pick([pen.cloth, pen.cloth, "#dd9a3c"]), { "stroke-width": 2.5 }) +
      times(5, (spot) => disc(polar(at, spot / 5, radius * pen.between(0.3, 0.7)), radius / 7, pen.pale, wash(1)))
    );
  }),
  tree: (width, _height, pen) =>
    times(9, (bough) => shape(lump(polar(O, bough / 9, width * 0.29), width * 0.2, pen.between, 11), pen.leaf)) +
    shape(lump(O, width * 0.34, pen.between, 13), pen.leaf, wash(1)) +
    times(14, () =>
      shape(
        lump(polar(O, pen.between(0, 1), pen.between(0, width * 0.36)), width * 0.08, pen.between),
        pen.pick([pen.pale, pen.ink]),
        wash(0.14),
      ),
    ),
};
