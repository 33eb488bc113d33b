import { asData, asList, asSources, randomID, type Data, type Source } from "../shared/data";

type Point = [x: number, y: number];

const PLAIN_FIELD = { width: 1400, height: 1000, padding: 0, backgroundColor: "#59624d" };
/** How many of the nearest squares are shared out. The party takes the first and its foes the last. */
const ARENA = 30;

function crosses(from: Point, to: Point, wall: Data): boolean {
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = asList(wall.c).map(Number);
  const side = ([ax, ay]: Point, [bx, by]: Point, [x, y]: Point): number => (bx - ax) * (y - ay) - (by - ay) * (x - ax);
  const parts = (a: Point, b: Point, c: Point, d: Point): boolean => side(a, b, c) * side(a, b, d) <= 0;
  return parts(from, to, [x1, y1], [x2, y2]) && parts([x1, y1], [x2, y2], from, to);
}

/** The middles of the squares that are the shortest walk from this one. */
function squaresNear(start: Point, size: number, walls: Data[]): Point[] {
  const found = new Map([[String(start), start]]);
  for (const [x, y] of found.values()) {
    if (found.size >= ARENA) break;
    const steps: Point[] = [
      [x, y + size],
      [x, y - size],
      [x + size, y],
      [x - size, y],
    ];
    for (const next of steps) if (!walls.some((wall) => crosses([x, y], next, wall))) found.set(String(next), next);
  }
  return [...found.values()];
}

/** The party and its foes where an adventure's map starts, or on open ground. Pins are left out, as their pages are. */
export function sampleScene(party: Source[], foes: Source[], map: Data = PLAIN_FIELD): Source {
  const size = Number(asData(map.grid).size ?? 100);
  const { x = 600, y = 400 } = asSources(map.tokens).find(({ hidden }) => !hidden) ?? asData({});
  const start: Point = [Number(x) + size / 2, Number(y) + size / 2];
  const squares = squaresNear(start, size, asSources(map.walls));
  const stand = (actor: Source, [across, down]: Point = start): Source => ({
    ...asData(actor.prototypeToken),
    ...{ _id: randomID(), actorId: actor._id, x: across - size / 2, y: down - size / 2 },
  });
  const tokens = [
    ...party.map((actor, index) => stand(actor, squares[index])),
    ...foes.map((actor, index) => stand(actor, squares.at(-1 - index))),
  ];
  const initial = map === PLAIN_FIELD ? {} : { x: start[0] + 3 * size, y: start[1], scale: 60 / size };
  const name = map.name ?? `Open ground for ${String(party[0]?.type)}s`;
  return { ...structuredClone(map), name, _id: randomID(), folder: null, journal: null, notes: [], tokens, initial };
}
