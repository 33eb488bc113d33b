import { refuse, strictInstances } from "../core/strict";
import { watcher } from "../core/watcher";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

/** A square's row and column. */
export interface Offset {
  i: number;
  j: number;
}

/** A scene's prepared `grid`: squares on which a diagonal step counts as one, or none at all. */
export class Grid {
  declare readonly type: number;
  declare readonly size: number;
  declare readonly distance: number;
  declare readonly color: string;
  declare readonly alpha: number;

  constructor(source: unknown) {
    Object.assign(this, source);
    watcher?.watch(this);
  }

  get isGridless(): boolean {
    return this.type === 0;
  }
  get isSquare(): boolean {
    return this.type === 1;
  }

  getOffset(place: Point | Offset): Offset {
    if (!this.isSquare && !this.isGridless) refuse("Hexagonal grids are not in the preview host.");
    return "i" in place ? place : { i: Math.floor(place.y / this.size), j: Math.floor(place.x / this.size) };
  }

  getTopLeftPoint(place: Point | Offset): Point {
    const { i, j } = this.getOffset(place);
    return { x: j * this.size, y: i * this.size };
  }

  getCenterPoint(place: Point | Offset): Point {
    const { x, y } = this.getTopLeftPoint(place);
    return { x: x + this.size / 2, y: y + this.size / 2 };
  }

  /** A square is not adjacent to itself. */
  testAdjacency(from: Point | Offset, to: Point | Offset): boolean {
    return !this.isGridless && this.#steps(from, to) === 1;
  }

  /** Elevations, like the result, are in scene units. */
  measurePath(points: Point[]): { distance: number } {
    const legs = points.slice(1).map((to, index) => {
      const from = points[index] ?? to;
      const climb = Math.abs((to.elevation ?? 0) - (from.elevation ?? 0));
      if (!this.isGridless) return Math.max(this.#steps(from, to) * this.distance, climb);
      return Math.hypot((Math.hypot(to.x - from.x, to.y - from.y) / this.size) * this.distance, climb);
    });
    return { distance: legs.reduce((sum, leg) => sum + leg, 0) };
  }

  #steps(from: Point | Offset, to: Point | Offset): number {
    const [a, b] = [this.getOffset(from), this.getOffset(to)];
    return Math.max(Math.abs(a.i - b.i), Math.abs(a.j - b.j));
  }
}

strictInstances(Grid);
