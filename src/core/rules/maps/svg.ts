import type { Point } from "./plan";
import type { Between } from "./seeded";

export type Attributes = Record<string, string | number>;

const short = (value: string | number): string =>
  typeof value === "string" ? value : String(Math.round(value * 100) / 100);

export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${short(value)}"`);
  return `<${name}${written.join("")}>${children.join("")}</${name}>`;
}

export function picture(width: number, height: number, ...children: string[]): string {
  const frame = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
  return tag("svg", { ...frame, "stroke-linejoin": "round", "stroke-linecap": "round" }, ...children);
}

export const group = (attributes: Attributes, ...children: string[]): string => tag("g", attributes, ...children);

export const moved = ([x, y]: Point, turn: number, ...children: string[]): string =>
  group({ transform: `translate(${short(x)} ${short(y)}) rotate(${short(turn)})` }, ...children);

/** A rectangle about its centre. */
export const box = ([x, y]: Point, width: number, height: number, fill: string, more: Attributes = {}): string =>
  tag("rect", { x: x - width / 2, y: y - height / 2, width, height, fill, ...more });

export const disc = ([cx, cy]: Point, r: number, fill: string, more: Attributes = {}): string =>
  tag("circle", { cx, cy, r, fill, ...more });

export const through = (...points: Point[]): string =>
  `M${points.map((point) => point.map(short).join(" ")).join("L")}`;

export const shape = (d: string, fill: string, more: Attributes = {}): string => tag("path", { d, fill, ...more });

export const line = (d: string, stroke: string, width: number, more: Attributes = {}): string =>
  shape(d, "none", { stroke, "stroke-width": width, ...more });

/** SVG's own `opacity` costs a layer the size of the map for every mark. */
export const faint = (share: number): Attributes => ({ "fill-opacity": share, "stroke-opacity": share });

/** Paint with no outline. */
export const wash = (share: number): Attributes => ({ "fill-opacity": share, stroke: "none" });

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: Math.round(count) }, (_, index) => draw(index)).join("");

/** Draws at even steps of about `step` along a length whose middle is 0. */
export function along(length: number, step: number, draw: (place: number) => string): string {
  const count = Math.max(1, Math.round(length / step));
  return times(count, (index) => draw(((index + 0.5) / count - 0.5) * length));
}

export function polar([x, y]: Point, turns: number, radius: number): Point {
  return [x + Math.cos(turns * 2 * Math.PI) * radius, y + Math.sin(turns * 2 * Math.PI) * radius];
}

/** The outline of a stone, a puddle or a bush. */
export function lump(centre: Point, radius: number, between: Between, corners = 7): string {
  const start = between(0, 1);
  const corner = (_: unknown, index: number): Point =>
    polar(centre, start + index / corners, radius * between(0.75, 1.1));
  return `${through(...Array.from({ length: corners }, corner))}Z`;
}

/** A colour that fades to nothing at its rim. */
export function haze(centre: Point, radius: number, colour: string, opacity: number): string {
  const id = `haze${colour.slice(1)}-${centre.map(Math.round).join("-")}`;
  const stop = (offset: number, share: number): string =>
    tag("stop", { offset, "stop-color": colour, "stop-opacity": share });
  const fade = tag("radialGradient", { id }, stop(0, 1), stop(0.45, 0.45), stop(1, 0));
  return fade + disc(centre, radius, `url(#${id})`, { "fill-opacity": opacity, stroke: "none" });
}
