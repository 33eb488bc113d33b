import { SQUARE, type Door, type DoorKind, type Floor, type Plan, type Point, type Room } from "./plan";
import { seeded } from "./seeded";

export interface Cell {
  at: Point;
  room: Room;
  floor: Floor;
}

/** One side of a square, where something changes. A seam is a change of floor within a room. */
export interface Edge {
  is: "wall" | "seam" | DoorKind;
  from: Point;
  to: Point;
  /** The one or two cells that it borders. */
  cells: Cell[];
}

/** A plan measured out in pixels. The picture and the walls are both made from it, so they cannot disagree. */
export interface Survey {
  width: number;
  height: number;
  cells: Cell[];
  edges: Edge[];
  cellAt: (square: Point) => Cell | undefined;
  cornersOf: (cell: Cell) => Point[];
}

const SOLID = ".";
const ROUNDING = 0.55;
const ROUGHNESS = 0.13;

function cellsOf(rows: string[], rooms: Room[]): Cell[] {
  return rows.flatMap((row, y) => {
    if (row.length !== rows[0]?.length) throw new Error(`row ${y} is not as long as the first`);
    return row.split("").flatMap((letter, x) => {
      if (letter === SOLID) return [];
      const [room, other] = rooms.filter(({ floors }) => letter in floors);
      const floor = room?.floors[letter];
      if (!room || !floor || other) throw new Error(`"${letter}" must be a floor of exactly one room`);
      return [{ at: [x, y] as const, room, floor }];
    });
  });
}

function cornersAt([x, y]: Point): [Point, Point, Point, Point] {
  return [
    [x, y],
    [x + 1, y],
    [x + 1, y + 1],
    [x, y + 1],
  ];
}

function endsOf({ at, side }: Door): Point[] {
  const [nw, ne, se, sw] = cornersAt(at);
  return { north: [nw, ne], east: [ne, se], south: [sw, se], west: [nw, sw] }[side];
}

/** In squares, row by row and then column by column, so that the pieces of a straight wall follow each other. */
function edgesOf([columns, rows]: Point, cellAt: Survey["cellAt"], doors: Door[]): Edge[] {
  const edges = new Map<string, Edge>();
  const compare = (from: Point, to: Point, before: Point): void => {
    const [a, b] = [cellAt(before), cellAt(from)];
    if (a?.room === b?.room && a?.floor === b?.floor) return;
    const cells = [a, b].filter((cell) => cell !== undefined);
    edges.set(String([from, to]), { is: a?.room === b?.room ? "seam" : "wall", from, to, cells });
  };
  for (let y = 0; y <= rows; y++) for (let x = 0; x < columns; x++) compare([x, y], [x + 1, y], [x, y - 1]);
  for (let x = 0; x <= columns; x++) for (let y = 0; y < rows; y++) compare([x, y], [x, y + 1], [x - 1, y]);

  for (const door of doors) {
    const edge = edges.get(String(endsOf(door)));
    if (edge?.is !== "wall" || edge.cells.length < 2)
      throw new Error(`the ${door.is} ${door.side} of ${String(door.at)} is not in a wall between two rooms`);
    edge.is = door.is;
  }
  return [...edges.values()];
}

/** The point in the same direction on the oval that just fits the cells. */
function onOval([x, y]: Point, cells: Cell[]): Point {
  const span = (axis: 0 | 1): Point => {
    const places = cells.map(({ at }) => at[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places) + 1];
    return [(low + high) / 2, (high - low) / 2];
  };
  const [[midX, radiusX], [midY, radiusY]] = [span(0), span(1)];
  const reach = Math.hypot((x - midX) / radiusX, (y - midY) / radiusY);
  return [midX + (x - midX) / reach, midY + (y - midY) / reach];
}

/** Where the corners of rough and round rooms go. Walls that met still meet, since they share the corner. */
function movedCorners(edges: Edge[], cells: Cell[], seed: number): Map<string, Point> {
  const between = seeded(seed);
  const meetings = new Map<string, { at: Point; ends: Point[]; rooms: Room[] }>();
  for (const { from, to, cells: sides } of edges) {
    for (const [at, end] of [[from, to] as const, [to, from] as const]) {
      const { ends = [], rooms = [] } = meetings.get(String(at)) ?? {};
      meetings.set(String(at), { at, ends: [...ends, end], rooms: [...rooms, ...sides.map(({ room }) => room)] });
    }
  }

  const moved = new Map<string, Point>();
  for (const [key, { at, ends, rooms }] of meetings) {
    const round = rooms.find(({ walls }) => walls === "round");
    const eased = (axis: 0 | 1): number =>
      ends.reduce((sum, end) => sum + ((end[axis] - at[axis]) * ROUNDING) / ends.length, at[axis]) +
      between(-ROUGHNESS, ROUGHNESS);
    const inside = cells.filter(({ room }) => room === round);
    if (round) moved.set(key, onOval(at, inside));
    else if (rooms.every(({ walls }) => walls === "rough")) moved.set(key, [eased(0), eased(1)]);
  }
  return moved;
}

export function survey(plan: Plan): Survey {
  const rows = plan.rows.trim().split(/\s+/);
  const columns = rows[0]?.length ?? 0;
  const cells = cellsOf(rows, Object.values(plan.rooms));
  const bySquare = new Map(cells.map((cell) => [String(cell.at), cell]));
  const cellAt = (square: Point): Cell | undefined => bySquare.get(String(square));
  const edges = edgesOf([columns, rows.length], cellAt, plan.doors ?? []);
  const moved = movedCorners(edges, cells, plan.seed);
  const pixel = (corner: Point): Point => {
    const [x, y] = moved.get(String(corner)) ?? corner;
    return [Math.round(x * SQUARE), Math.round(y * SQUARE)];
  };
  return {
    width: columns * SQUARE,
    height: rows.length * SQUARE,
    cells,
    edges: edges.map((edge) => ({ ...edge, from: pixel(edge.from), to: pixel(edge.to) })),
    cellAt,
    cornersOf: ({ at }) => cornersAt(at).map(pixel),
  };
}
