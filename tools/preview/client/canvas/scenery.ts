import { CONST } from "../core/constants";
import { h, icon } from "../core/dom";
import { game } from "../core/state";
import { generation } from "../core/strict";
import { escapeHTML } from "../core/utils";
import type { DrawingDocument, NoteDocument, Placeable, TileDocument, WallDocument } from "../documents/placeables";
import type { Scene } from "../documents/scene";
import { canvas } from "./canvas";

const { WALL_DOOR_TYPES: DOOR_TYPES, WALL_DOOR_STATES: DOOR_STATES } = CONST;

export function box(x: number, y: number, width: number, height: number): string {
  return `left:${x}px;top:${y}px;width:${width}px;height:${height}px;`;
}

function tile({ x, y, width, height, texture }: TileDocument): HTMLElement {
  const [left, top] = generation === 13 ? [x, y] : [x - width * texture.anchorX, y - height * texture.anchorY];
  return h("img", { src: texture.src, alt: "", style: box(left, top, width, height) });
}

function drawing({ x, y, shape, text, ...look }: DrawingDocument): string {
  const [width, height] = [shape.width ?? 0, shape.height ?? 0];
  const outlines: Record<string, string> = {
    e: `ellipse cx="${width / 2}" cy="${height / 2}" rx="${width / 2}" ry="${height / 2}"`,
    p: `polyline points="${shape.points.join(" ")}"`,
    r: `rect width="${width}" height="${height}"`,
  };
  const fill = `fill="${look.fillColor}" fill-opacity="${look.fillType && look.fillAlpha}"`;
  const line = `stroke="${look.strokeColor}" stroke-width="${look.strokeWidth}" stroke-opacity="${look.strokeAlpha}"`;
  const words = `<text x="${width / 2}" y="${height / 2}" font-size="${look.fontSize}" fill="${look.textColor}">`;
  const outline = `<${outlines[shape.type] ?? "g"} ${fill} ${line}/>`;
  return `<g class="drawing" transform="translate(${x} ${y})">${outline}${words}${escapeHTML(text)}</text></g>`;
}

function wall({ c: [x1, y1, x2, y2], door }: WallDocument): string {
  return `<line class="wall" data-door="${door}" x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"/>`;
}

/** A player cannot tell a locked door from a closed one. */
function door({ id, c: [x1, y1, x2, y2], door: type, ds }: WallDocument, size: number): HTMLElement {
  let [label, symbol] = type === DOOR_TYPES.SECRET ? ["Secret door", "fa-user-secret"] : ["Door", "fa-door-closed"];
  if (ds === DOOR_STATES.OPEN) [label, symbol] = ["Open door", "fa-door-open"];
  if (ds === DOOR_STATES.LOCKED && game.user.isGM) [label, symbol] = ["Locked door", "fa-lock"];
  const style = `${box((x1 + x2 - size) / 2, (y1 + y2 - size) / 2, size, size)}font-size:${size * 0.6}px`;
  return h("div", { class: "door", "data-wall-id": id, role: "img", "aria-label": label, style }, icon(symbol));
}

function pin({ id, x, y, iconSize: size, texture, label }: NoteDocument): HTMLElement {
  const style = box(x - size / 2, y - size / 2, size, size);
  return h(
    "div",
    { class: "pin", "data-note-id": id, role: "img", "aria-label": label, style },
    h("img", { src: texture.src, alt: "" }),
    h("span", { class: "nameplate" }, label),
  );
}

/** Everything but the tokens. Only a GM sees walls, secret doors, hidden things and pins to unshared pages. */
export function scenery(scene: Scene): HTMLElement[] {
  const { isGM } = game.user;
  const level = canvas._level;
  const here = <Each extends Placeable>(all: Iterable<Each>): Each[] =>
    [...all].filter((each) => each._isOn(level?.id ?? null) && (isGM || each._source.hidden !== true));
  const { width, height, size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.getDimensions();
  const { src, color } = level?.background ?? { src: scene.background.src, color: scene.backgroundColor };
  const frame = box(sceneX, sceneY, sceneWidth, sceneHeight);
  const { grid } = scene;
  const walls = here(scene.walls);
  const lines = [...here(scene.drawings).map(drawing), ...(isGM ? walls.map(wall) : [])].join("");
  const doors = walls.filter(({ door: type }) => (isGM ? type !== DOOR_TYPES.NONE : type === DOOR_TYPES.DOOR));
  const pins = here(scene.notes).filter(({ page, entry }) => (page ?? entry)?.visible ?? true);
  const squares = `${frame}background-size:${size}px ${size}px;color:${grid.color};opacity:${grid.alpha}`;
  return [
    h("div", { class: "backdrop", style: `${frame}background:${color}` }),
    ...(src ? [h("img", { class: "picture", src, alt: "", style: frame })] : []),
    ...here(scene.tiles).map(tile),
    Object.assign(h("div"), { innerHTML: `<svg width="${width}" height="${height}">${lines}</svg>` }),
    ...(grid.isSquare ? [h("div", { class: "squares", style: squares })] : []),
    ...doors.map((each) => door(each, size * 0.45)),
    ...pins.map(pin),
  ];
}
