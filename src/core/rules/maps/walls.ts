import type { Pen } from "./looks";
import type { Point } from "./plan";
import type { Edge } from "./survey";
import { along, box, disc, faint, group, line, lump, moved, shape, through, times, wash } from "./svg";

const O: Point = [0, 0];
const HATCH_STEP = 38;
const HATCH_REACH = 58;

/** A secret door is painted as the wall that it seems to be. */
const isSolid = ({ is }: Edge): boolean => is === "wall" || is === "secret";
const isRough = ({ cells }: Edge): boolean => cells.every(({ room }) => room.walls === "rough");

export const outlineOf = (edges: Edge[]): string => edges.map(({ from, to }) => through(from, to)).join("");

function pointOn({ from, to }: Edge, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** Patches of strokes, each at its own slant, on both sides of the walls. The floors then cover the inner ones. */
export function hatching(edges: Edge[], pen: Pen): string {
  const outer = edges.filter(({ cells }) => cells.length === 1);
  const patches = new Map<string, Point>();
  for (const edge of outer) {
    for (let tries = 0; tries < 40; tries++) {
      const [x, y] = pointOn(edge, pen.between(0, 1));
      const near = (place: number): number =>
        Math.round((place + pen.between(-1, 1) * HATCH_REACH * 0.75) / HATCH_STEP);
      const patch: Point = [near(x) * HATCH_STEP, near(y) * HATCH_STEP];
      patches.set(String(patch), patch);
    }
  }
  const strokes = (): string => along(40, 10, (y) => `M${-pen.between(17, 24)} ${y}H${pen.between(17, 24)}`);
  const drawn = [...patches.values()].map(([x, y]) =>
    moved(
      [x + pen.between(-6, 6), y + pen.between(-6, 6)],
      pen.between(0, 180),
      box(O, 42, 42, pen.rind, { rx: 9 }),
      line(strokes(), pen.hatch, 2.4),
    ),
  );
  const halo = times(3, (ring) => line(outlineOf(outer), pen.rind, 250 - ring * 55, faint(0.25 + ring * 0.2)));
  return halo + drawn.join("");
}

/** The dusk along the foot of every wall, which is deepest under those to the north and west. */
export function wallShade(edges: Edge[], pen: Pen): string {
  const outline = outlineOf(edges.filter(isSolid));
  return moved(
    [7, 9],
    0,
    times(6, (ring) => line(outline, pen.ink, 22 + ring * 15, faint(0.06))),
  );
}

export function rubble(edges: Edge[], pen: Pen): string {
  const stones = (edge: Edge): string =>
    times(pen.between(0, 5), () => {
      const [x, y] = pointOn(edge, pen.between(0, 1));
      return shape(
        lump([x + pen.between(-24, 24), y + pen.between(-24, 24)], pen.between(4, 13), pen.between),
        pen.stone,
      );
    });
  return group({ stroke: pen.ink, "stroke-width": 2 }, ...edges.filter(isSolid).filter(isRough).map(stones));
}

function opening(edge: Edge, pen: Pen): string {
  const [across, down] = [edge.to[0] - edge.from[0], edge.to[1] - edge.from[1]];
  const length = Math.hypot(across, down);
  const jambs = [-1, 1].map((side) => box([(side * length) / 2, 0], 20, 30, pen.stone, { rx: 2 })).join("");
  const door =
    box(O, length, 17, pen.wood) +
    along(length * 0.9, 45, (x) => box([x, 0], 7, 17, pen.metal, { "stroke-width": 1.5 })) +
    jambs;
  const drawings: Partial<Record<Edge["is"], string>> = {
    door,
    locked: door,
    window: box(O, length, 18, pen.stone) + box(O, length, 7, "#cfe9f2", { "stroke-width": 1.5 }) + jambs,
    grate:
      box(O, length, 4, pen.ink, wash(1)) +
      along(length - 20, 16, (x) => disc([x, 0], 5, pen.metal, { "stroke-width": 2 })) +
      jambs,
  };
  const drawing = drawings[edge.is];
  return drawing ? moved(pointOn(edge, 0.5), (Math.atan2(down, across) * 180) / Math.PI, drawing) : "";
}

export function inkedWalls(edges: Edge[], pen: Pen): string {
  const solid = edges.filter(isSolid);
  const shaky = (edge: Edge): string => {
    const bends = [0.25, 0.5, 0.75]
      .map((share) => pointOn(edge, share))
      .map(([x, y]): Point => [x + pen.between(-4, 4), y + pen.between(-4, 4)]);
    return through(edge.from, ...bends, edge.to);
  };
  const built = outlineOf(solid.filter((edge) => !isRough(edge)));
  return (
    line(solid.filter(isRough).map(shaky).join(""), pen.ink, 12) +
    line(built, pen.ink, 24) +
    line(built, pen.masonry, 6) +
    group({ stroke: pen.ink, "stroke-width": 3 }, ...edges.map((edge) => opening(edge, pen)))
  );
}
