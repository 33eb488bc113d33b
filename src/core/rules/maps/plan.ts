/** The side of a square, in pixels. */
export const SQUARE = 100;

/** Across, then down. A plan counts in squares from 0; everything made from it counts in pixels. */
export type Point = readonly [x: number, y: number];

export const FLOORS = ["rock", "earth", "grass", "water", "planks", "flagstones", "tiles", "cobbles", "drop"] as const;
export const WALL_STYLES = ["built", "rough", "round"] as const;
export const DOORS = ["gap", "door", "locked", "secret", "window", "grate"] as const;
export const SIDES = ["north", "east", "south", "west"] as const;
export const LIGHTS = ["candle", "lamp", "fire", "lichen", "sky", "sun", "moon", "magic"] as const;
export const LOOK_NAMES = ["notebook", "writ"] as const;

export type Floor = (typeof FLOORS)[number];
export type DoorKind = (typeof DOORS)[number];
export type LightKind = (typeof LIGHTS)[number];

/** Walls stand wherever a room meets anything else. */
export interface Room {
  /** The letters that draw this room in the plan's rows, and the floor that each stands for. */
  floors: Record<string, Floor>;
  walls?: (typeof WALL_STYLES)[number];
}

export interface Door {
  is: DoorKind;
  at: Point;
  side: (typeof SIDES)[number];
}

export interface Prop {
  is: string;
  at: Point;
  /** The squares that it covers, once turned. */
  size?: Point;
  /** Degrees clockwise. */
  turn?: number;
  /** How many there are, across and down. */
  repeat?: Point;
}

/** A map as docs/packs.md describes it. */
export interface Plan {
  look: (typeof LOOK_NAMES)[number];
  seed: number;
  /** Nothing is seen there without a light. */
  dark?: boolean;
  /** A letter for each square of floor, and a dot for solid ground. */
  rows: string;
  rooms: Record<string, Room>;
  doors?: Door[];
  props?: Prop[];
  lights?: { is: LightKind; at: Point }[];
  pins?: { page: string; at: Point }[];
  tokens?: { actor: string; at: Point }[];
}

export function centreOf([x, y]: Point): Point {
  return [Math.round((x + 0.5) * SQUARE), Math.round((y + 0.5) * SQUARE)];
}
