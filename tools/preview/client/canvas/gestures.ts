import type { Data } from "../../shared/data";
import { DragDrop } from "../apps/drag-drop";
import { TextEditor } from "../apps/text-editor";
import { track } from "../core/activity";
import { CONST } from "../core/constants";
import { closest } from "../core/dom";
import { Hooks } from "../core/hooks";
import { CONFIG, game, ui } from "../core/state";
import { fromUuid } from "../documents/uuid";
import { openDocument } from "../sidebar/listing";
import type { Board } from "./board";
import { canvas } from "./canvas";
import type { Point } from "./grid";
import { hud } from "./hud";
import type { Token } from "./token";

/** While this is on, a click targets a token instead of selecting it. */
export const tools = { isTargeting: false };

const LEAST_DRAG = 5;
const RIGHT_BUTTON = 2;

function tokenAt(event: Event): Token | undefined {
  return canvas.tokens.get(closest(event, "[data-token-id]")?.dataset.tokenId ?? "");
}

function snapped({ x, y }: Point): Point {
  const step = canvas.grid?.isSquare ? canvas.grid.size : 1;
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}

function toggleTarget(token: Token, { shiftKey }: MouseEvent | KeyboardEvent): void {
  if (!token.document.isSecret) token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
}

/** Follows the pointer, in canvas pixels. `end` is told nothing if the pointer did not really move. */
function follow(down: PointerEvent, move: (by: Point) => void, end: (by?: Point) => unknown): void {
  const listening = new AbortController();
  let by: Point | undefined;
  const onMove = ({ clientX, clientY }: PointerEvent): void => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (!by && Math.hypot(x, y) < LEAST_DRAG) return;
    move((by = { x: x / canvas.stage.scale.x, y: y / canvas.stage.scale.y }));
  };
  const onUp = (): void => {
    listening.abort();
    end(by);
  };
  addEventListener("pointermove", onMove, listening);
  addEventListener("pointerup", onUp, listening);
}

/** As in Foundry, a token turns to face the way that it moves, which shows unless its rotation is locked. */
function moveSelected(by: Point): unknown {
  const rotation = Math.round((Math.atan2(by.y, by.x) * 180) / Math.PI + 270) % 360;
  const moves = canvas.tokens.controlled.map(({ id, document: { x, y } }) => {
    return { _id: id, rotation, ...snapped({ x: x + by.x, y: y + by.y }) };
  });
  return canvas.scene?.updateEmbeddedDocuments("Token", moves);
}

function pressToken(board: Board, token: Token, event: PointerEvent): void {
  if (event.button === RIGHT_BUTTON) {
    if (token.isOwner && token.control({ releaseOthers: !token.controlled && !event.shiftKey })) hud.bind(token);
  } else if (tools.isTargeting) toggleTarget(token, event);
  else if (token.controlled && event.shiftKey) token.release();
  else if (token.isOwner) {
    token.control({ releaseOthers: !token.controlled && !event.shiftKey });
    const show = ({ x, y }: Point): void => {
      for (const { id } of canvas.tokens.controlled)
        board.elementOf(id)?.style.setProperty("translate", `${x}px ${y}px`);
    };
    follow(event, show, (by) => {
      canvas._refresh();
      return by ? moveSelected(by) : event.shiftKey || token.control();
    });
  }
}

function useDoor(wallId: string | undefined, { button }: MouseEvent): unknown {
  const wall = canvas.scene?.walls.get(wallId);
  const { CLOSED, OPEN, LOCKED } = CONST.WALL_DOOR_STATES;
  if (button === RIGHT_BUTTON) return game.user.isGM && wall?.update({ ds: wall.ds === LOCKED ? CLOSED : LOCKED });
  if (wall?.ds === LOCKED) return ui.notifications.info("The door is locked.");
  return wall?.update({ ds: wall.ds === OPEN ? CLOSED : OPEN });
}

function pressScenery(event: PointerEvent): void {
  const { wallId, noteId } = closest(event, ".door, .pin")?.dataset ?? {};
  const { page, entry } = canvas.scene?.notes.get(noteId) ?? {};
  const from = { ...canvas.stage.pivot };
  const click = (): unknown => {
    if (wallId) return useDoor(wallId, event);
    if (!noteId) canvas.tokens.releaseAll();
    return openDocument((page ?? entry)?.uuid);
  };
  follow(
    event,
    ({ x, y }) => canvas.pan({ x: from.x - x, y: from.y - y }),
    (by) => by ?? click(),
  );
}

/** An actor from a compendium is imported first. */
async function drop(data: Data & Point, event: DragEvent): Promise<unknown> {
  const { scene, grid } = canvas;
  if (!scene || !grid || !Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor") return;
  if (!game.user.can("TOKEN_CREATE")) return ui.notifications.warn("You do not have permission to create tokens.");
  const dropped = await fromUuid(data.uuid);
  const pack = dropped?.compendium;
  const actor = pack ? await game.actors.importFromCompendium(pack, String(dropped.id)) : dropped;
  if (!(actor instanceof CONFIG.Actor.documentClass)) return;
  const token = await actor.getTokenDocument({ hidden: event.altKey, level: canvas._level?.id }, { parent: scene });
  const corner = snapped({ x: data.x - (token.width * grid.size) / 2, y: data.y - (token.height * grid.size) / 2 });
  return scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...corner }]);
}

function onKey(event: KeyboardEvent): void {
  if (closest(event, "input, select, textarea, [contenteditable]") || event.ctrlKey || event.metaKey) return;
  const { hover, controlled } = canvas.tokens;
  if (event.code === "KeyT" && hover) toggleTarget(hover, event);
  if (event.key === "Delete" && game.user.isGM)
    void canvas.scene?.deleteEmbeddedDocuments(
      "Token",
      controlled.map(({ id }) => id),
    );
}

export function listenToBoard(board: Board): void {
  const { element } = board;
  element.onpointerdown = (event) => {
    if (!canvas.ready) return;
    const token = tokenAt(event);
    hud.bind(undefined);
    if (token) pressToken(board, token, event);
    else pressScenery(event);
  };
  element.onpointerover = (event) => tokenAt(event)?._onHoverIn(event, { hoverOutOthers: true });
  element.onpointerout = (event) => tokenAt(event)?._onHoverOut(event);
  element.oncontextmenu = () => !canvas.ready;
  element.ondblclick = (event) => {
    const actor = tokenAt(event)?.actor;
    if (actor?.visible && !tools.isTargeting) void actor.sheet?.render({ force: true });
  };
  // A double right click targets a token that is someone else's.
  element.onmousedown = (event) => {
    const token = tokenAt(event);
    if (event.button === RIGHT_BUTTON && event.detail === 2 && token && !token.isOwner) toggleTarget(token, event);
  };
  element.onwheel = ({ deltaY }) => canvas.pan({ scale: canvas.stage.scale.x * (deltaY < 0 ? 1.1 : 1 / 1.1) });
  const onDrop = (event: DragEvent): unknown =>
    track(drop({ ...TextEditor.getDragEventData(event), ...board.pointAt(event) }, event));
  new DragDrop({ callbacks: { drop: onDrop } }).bind(element);
  addEventListener("keydown", onKey);
}
