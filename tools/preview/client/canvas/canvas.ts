import type { Data } from "../../shared/data";
import type { Activity } from "../../shared/protocol";
import { track } from "../core/activity";
import { ask } from "../core/connection";
import { Hooks } from "../core/hooks";
import { game } from "../core/state";
import { generation, refuse, strict } from "../core/strict";
import type { Level, Scene } from "../documents/scene";
import type { User } from "../documents/user";
import type { Grid, Point } from "./grid";
import type { Token } from "./token";

/** What is left out stays as it is. */
export type View = Partial<Record<"x" | "y" | "scale", number | null>>;

/** Whatever draws the canvas. The canvas itself is only state, and needs no page. */
export interface Painter {
  fit(): void;
  refresh(): void;
  flash(kind: "ping" | "floating-text", at: Point, text?: string, colour?: unknown): void;
}

/** What has been shown for a moment on this client, for tests. */
export const shown = {
  texts: [] as (Point & { text: string; options: Data })[],
  pings: [] as Point[],
};

let levelId: string | undefined;

function needScene(what: string): void {
  if (!canvas.ready) refuse(`${what} was called while the canvas was not ready.`);
}

function aim(user: User, ids: string[]): void {
  for (const token of user.targets) if (!ids.includes(token.id)) token._setTargetOf(user, false);
  for (const id of ids) tokens.get(id)?._setTargetOf(user, true);
}

function showPing({ x, y }: Point): void {
  shown.pings.push({ x, y });
  canvas._painter?.flash("ping", { x, y });
}

function share(activity: Omit<Activity, "sceneId">): void {
  void ask("activity", { ...activity, sceneId: canvas.scene?.id ?? null });
}

/** Another user's targets and pings reach those who look at the same scene. */
export function hearActivity({ userId, sceneId, targets, ping }: Activity & { userId: string }): void {
  const user = game.users.get(userId);
  const isHere = sceneId === canvas.scene?.id;
  if (user && !user.isSelf && targets) aim(user, isHere ? targets : []);
  if (isHere && ping) showPing(ping);
}

const tokens = {
  get placeables(): Token[] {
    return canvas.scene?.tokens.contents.flatMap(({ object }) => object ?? []) ?? [];
  },
  get controlled(): Token[] {
    return tokens.placeables.filter(({ controlled }) => controlled);
  },
  get hover(): Token | null {
    return tokens.placeables.find(({ hover }) => hover) ?? null;
  },
  get: (tokenId: string): Token | undefined => canvas.scene?.tokens.get(tokenId)?.object ?? undefined,

  releaseAll(): void {
    for (const token of tokens.controlled) token.release();
  },

  setTargets(given: Iterable<string>, { mode = "replace" } = {}): void {
    needScene("setTargets");
    const [ids, held] = [[...given], Array.from(game.user.targets, ({ id }) => id)];
    const modes: Record<string, string[]> = {
      replace: ids,
      acquire: [...held, ...ids],
      release: held.filter((id) => !ids.includes(id)),
    };
    const targets = modes[mode] ?? refuse(`"${mode}" is not a way to set targets.`);
    aim(game.user, targets);
    share({ targets });
  },
};

export const canvas = {
  ready: false,
  scene: null as Scene | null,
  _painter: undefined as Painter | undefined,
  /** The point in the middle of the view, and the zoom. */
  stage: { pivot: { x: 0, y: 0 }, scale: { x: 1, y: 1 } },
  tokens: strict("canvas.tokens", tokens),

  interface: strict("canvas.interface", {
    /** It is drawn on this client only, and whether or not the token below can be seen. */
    createScrollingText({ x, y }: Point, text: string, options: Data = {}): Promise<void> {
      needScene("createScrollingText");
      shown.texts.push({ x, y, text, options });
      canvas._painter?.flash("floating-text", { x, y }, text, options.fill);
      return Promise.resolve();
    },
  }),

  get grid(): Grid | null {
    return canvas.scene?.grid ?? null;
  },
  get _level(): Level | null {
    const { scene } = canvas;
    return (generation === 14 && (scene?.levels.get(levelId) ?? scene?.initialLevel)) || null;
  },

  /** Selection and targets do not outlive a change of scene, and the new one takes a moment to be ready. */
  async draw(scene: Scene | null, level?: string): Promise<void> {
    if (scene === canvas.scene && (level ?? canvas._level?.id) === canvas._level?.id) return;
    if (canvas.ready && game.user.targets.size > 0) tokens.setTargets([]);
    for (const token of tokens.placeables) token._destroy();
    Object.assign(canvas, { scene, ready: false });
    levelId = level;
    await track(new Promise((resolve) => setTimeout(resolve)));
    if (canvas.scene !== scene || canvas.ready) return;
    canvas.ready = scene !== null;
    canvas._painter?.fit();
    if (scene) canvas.pan(scene.initial);
    game.scenes.render();
    game.combats.render();
    if (scene) Hooks.callAll("canvasReady", canvas);
  },

  pan({ x, y, scale }: View = {}): void {
    const { pivot, scale: zoom } = canvas.stage;
    Object.assign(pivot, { x: x ?? pivot.x, y: y ?? pivot.y });
    zoom.x = zoom.y = Math.min(Math.max(scale ?? zoom.x, 0.05), 3);
    canvas._refresh();
  },

  animatePan(view: View = {}): Promise<boolean> {
    needScene("animatePan");
    canvas.pan(view);
    return Promise.resolve(true);
  },

  ping({ x, y }: Point): Promise<boolean> {
    needScene("ping");
    showPing({ x, y });
    share({ ping: { x, y } });
    return Promise.resolve(true);
  },

  _refresh(): void {
    canvas._painter?.refresh();
  },
};

if (generation === 14) Object.defineProperty(canvas, "level", { get: () => canvas._level });
