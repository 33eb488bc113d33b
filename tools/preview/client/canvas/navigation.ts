import type { Data } from "../../shared/data";
import { ApplicationV2 } from "../apps/application";
import { UNFRAMED } from "../apps/options";
import { iconButton, select } from "../core/dom";
import { game } from "../core/state";
import type { Document } from "../documents/document";
import { canvas } from "./canvas";
import { tools } from "./gestures";

function chooser(label: string, all: Document[], chosen: Document | null, view: (id: string) => unknown): HTMLElement {
  const names = { ...(!chosen && { "": "" }), ...Object.fromEntries(all.map(({ id, name }) => [String(id), name])) };
  const list = select({ "aria-label": label, onchange: () => view(list.value) }, names, chosen?.id);
  return list;
}

/** The bar above the map: which scene to view, and the map's two tools. */
export class SceneNavigation extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { ...UNFRAMED, id: "scene-navigation" };

  override _renderHTML(): Promise<unknown[]> {
    const { scene, _level: level } = canvas;
    const { isGM } = game.user;
    const scenes = game.scenes.filter(
      (each) => isGM || each.active || each.isView || (each.navigation && each.visible),
    );
    const levels = scene && level ? scene.levels.contents : [];
    const toggle = (): unknown => {
      tools.isTargeting = !tools.isTargeting;
      return this.render();
    };
    return Promise.resolve([
      scenes.length > 0 && chooser("Viewed scene", scenes, scene, (id) => game.scenes.get(id)?.view()),
      levels.length > 1 && chooser("Viewed level", levels, level, (id) => scene?.view({ level: id })),
      isGM && scene?.active === false && iconButton("Activate scene", "fa-users", { onclick: () => scene.activate() }),
      scene && iconButton("Target tool", "fa-bullseye", { "aria-pressed": String(tools.isTargeting), onclick: toggle }),
      scene && iconButton("Fit the map", "fa-expand", { onclick: () => canvas._painter?.fit() }),
    ]);
  }
}
