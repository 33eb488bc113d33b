import type { Data } from "../../shared/data";
import { ApplicationV2 } from "../apps/application";
import { UNFRAMED } from "../apps/options";
import { h, iconButton } from "../core/dom";
import { i18n } from "../core/i18n";
import { CONFIG, game } from "../core/state";
import { canvas } from "./canvas";
import type { Token } from "./token";

/** The buttons beside a token that its owner has right-clicked. Combat and hiding act on all that are selected. */
class TokenHUD extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { ...UNFRAMED, id: "token-hud" };
  object: Token | undefined;
  #beside: DOMRect | undefined;

  bind(token: Token | undefined): void {
    this.object = token;
    canvas._refresh();
  }

  /** The board has been drawn, with this element for the token. */
  _follow(element: HTMLElement | null): void {
    if (!element || !this.object?.controlled) this.object = undefined;
    this.#beside = element?.getBoundingClientRect();
    if (this.object) void this.render({ force: true });
    else if (this.rendered) void this.close();
  }

  override _renderHTML(): Promise<unknown[]> {
    const { object: token } = this;
    if (!token || !this.#beside) return Promise.resolve([]);
    const { inCombat, isTargeted, actor, document } = token;
    const selected = canvas.tokens.controlled.map((each) => each.document);
    const toggle = (label: string, symbol: string, isOn: boolean, onclick: () => unknown): HTMLElement =>
      iconButton(label, symbol, { "aria-pressed": String(isOn), onclick });
    const hide = (): unknown =>
      token.scene?.updateEmbeddedDocuments(
        "Token",
        selected.map(({ id }) => ({ _id: id, hidden: !document.hidden })),
      );
    const fight = (): unknown =>
      CONFIG.Token.documentClass[inCombat ? "deleteCombatants" : "createCombatants"](selected);
    const mayFight = game.user.isGM || (game.combats.viewed !== null && !inCombat);
    const statuses = CONFIG.statusEffects.map(({ id, name, img }) =>
      h("img", {
        class: actor?.statuses.has(id) ? "effect-control active" : "effect-control",
        "data-status-id": id,
        "data-tooltip-text": i18n.localize(name),
        src: String(img),
        alt: i18n.localize(name),
        onclick: () => actor?.toggleStatusEffect(id),
      }),
    );
    this.element.style.cssText = `left:${this.#beside.right + 6}px;top:${this.#beside.top}px`;
    return Promise.resolve([
      mayFight && toggle("Toggle combat", "fa-shield-halved", inCombat, fight),
      game.user.isGM && toggle("Hide", "fa-eye-slash", document.hidden, hide),
      toggle("Target", "fa-bullseye", isTargeted, () => token.setTarget(!isTargeted, { releaseOthers: false })),
      h("div", { class: "status-effects" }, ...statuses),
    ]);
  }
}

export const hud = new TokenHUD();
