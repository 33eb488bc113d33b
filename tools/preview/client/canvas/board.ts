import { h } from "../core/dom";
import { game } from "../core/state";
import { canvas, type Painter } from "./canvas";
import type { Point } from "./grid";
import { hud } from "./hud";
import { scenery } from "./scenery";
import { tokenFace } from "./token-face";

const WELCOME =
  "Open a character from the sidebar's Actors tab and click something to roll. Drag more in from Compendiums.";
/** Room for the bars above and below the map. */
const MARGIN = 56;

/** Leaves elements alone when nothing has changed, so that pictures do not flicker. */
function fill(holder: HTMLElement, children: HTMLElement[]): void {
  if (holder.innerHTML !== children.map(({ outerHTML }) => outerHTML).join("")) holder.replaceChildren(...children);
}

/** Draws the canvas, or a welcome when there is no scene. */
export class Board implements Painter {
  readonly element = h("main", { id: "board" });
  readonly #welcome = [h("h1", {}, game.system.title), h("p", {}, WELCOME)];
  readonly #scenery = h("div");
  readonly #tokens = h("div");
  readonly #stage = h("div", { class: "stage" }, this.#scenery, this.#tokens);
  #isDue = false;

  /** Where on the canvas a pointer is. */
  pointAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.#stage.getBoundingClientRect();
    const { x: scale } = canvas.stage.scale;
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  elementOf(tokenId: string): HTMLElement | null {
    return this.#tokens.querySelector(`[data-token-id="${tokenId}"]`);
  }

  fit(): void {
    const { sceneX = 0, sceneY = 0, sceneWidth = 1, sceneHeight = 1 } = canvas.scene?.getDimensions() ?? {};
    const { clientWidth, clientHeight } = this.element;
    const scale = Math.min((clientWidth - MARGIN) / sceneWidth, (clientHeight - 2 * MARGIN) / sceneHeight);
    canvas.pan({ x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2, scale });
  }

  refresh(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      this.#draw();
    });
  }

  flash(kind: string, { x, y }: Point, text = "", colour: unknown = "#ffffff"): void {
    const mark = h("div", { class: kind, style: `left:${x}px;top:${y}px` }, text);
    mark.style.color = typeof colour === "number" ? `#${colour.toString(16).padStart(6, "0")}` : String(colour);
    mark.onanimationend = () => mark.remove();
    this.#stage.append(mark);
  }

  #draw(): void {
    const { scene, stage } = canvas;
    if (this.element.contains(this.#stage) !== Boolean(scene) || !this.element.firstChild)
      this.element.replaceChildren(...(scene ? [this.#stage] : this.#welcome));
    if (scene) {
      const { pivot, scale } = stage;
      this.#stage.style.cssText = `--zoom:${scale.x};transform:scale(${scale.x}) translate(${-pivot.x}px,${-pivot.y}px)`;
      fill(this.#scenery, scenery(scene));
    }
    this.#drawTokens();
    hud._follow(this.elementOf(hud.object?.id ?? ""));
  }

  /** A token keeps its element, so that a redraw interrupts no drag, hover or double click. */
  #drawTokens(): void {
    const gone = new Set(this.#tokens.children);
    for (const token of canvas.tokens.placeables.filter(({ isVisible }) => isVisible)) {
      const element =
        this.elementOf(token.id) ?? this.#tokens.appendChild(h("div", { "data-token-id": token.id, role: "img" }));
      const { attributes, children } = tokenFace(token);
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      fill(element, children);
      gone.delete(element);
    }
    for (const element of gone) element.remove();
  }
}
