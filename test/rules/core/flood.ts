import { SQUARE } from "../../../src/core/rules/maps/plan";

const side = ([ax, ay], [bx, by], [x, y]) => Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));

function crosses(from, to, { c: [x1, y1, x2, y2] }) {
  if (Math.max(x1, x2) < Math.min(from[0], to[0]) || Math.min(x1, x2) > Math.max(from[0], to[0])) return false;
  if (Math.max(y1, y2) < Math.min(from[1], to[1]) || Math.min(y1, y2) > Math.max(from[1], to[1])) return false;
  const [a, b]: any = [
    [x1, y1],
    [x2, y2],
  ];
  return side(a, b, from) * side(a, b, to) <= 0 && side(from, to, a) * side(from, to, b) <= 0;
}

/**
 * Spreads from the middle of a square in steps of `step` pixels, knowing nothing but the walls. Gives the squares whose
 * middles it reached, as "x,y", and whether it got off the map.
 */
export function flood({ walls, width, height }, [column, row], step = SQUARE) {
  const start = [(column + 0.5) * SQUARE, (row + 0.5) * SQUARE];
  const reached = new Map([[String(start), start]]);
  let leaks = false;
  for (const [x, y] of reached.values()) {
    for (const next of [
      [x + step, y],
      [x - step, y],
      [x, y + step],
      [x, y - step],
    ]) {
      if (reached.has(String(next)) || walls.some((wall) => crosses([x, y], next, wall))) continue;
      if (next[0] < 0 || next[1] < 0 || next[0] > width || next[1] > height) leaks = true;
      else reached.set(String(next), next);
    }
  }
  const squares = [...reached.values()].map((point) => point.map((pixel) => pixel / SQUARE - 0.5));
  return {
    leaks,
    squares: squares
      .filter((square) => square.every(Number.isInteger))
      .map(String)
      .sort(),
  };
}

export const withDoorsOpen = (scene) => ({ ...scene, walls: scene.walls.filter(({ door }) => !door) });

/** The squares that a plan's rows draw with any of these letters, or with any letter at all. */
export function squaresOf({ rows }, letters?: string[]) {
  const grid = rows.trim().split(/\s+/);
  const wanted = (letter) => (letters ? letters.includes(letter) : letter !== ".");
  return grid.flatMap((row, y) => [...row].flatMap((letter, x) => (wanted(letter) ? [[x, y]] : [])));
}
