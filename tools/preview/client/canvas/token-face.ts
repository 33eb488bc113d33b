import { CONST } from "../core/constants";
import { h } from "../core/dom";
import { game } from "../core/state";
import { box } from "./scenery";
import type { Token } from "./token";

function displays({ controlled, hover, isOwner, document }: Token, mode: number): boolean {
  const { CONTROL, OWNER_HOVER, HOVER, OWNER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const when = { [CONTROL]: controlled, [OWNER_HOVER]: isOwner && hover, [HOVER]: hover, [OWNER]: isOwner };
  return !document.isSecret && (mode === ALWAYS || when[mode] === true);
}

function bar(token: Token, name: string): HTMLElement[] {
  const { value = 0, max } = token.document.getBarAttribute(name) ?? {};
  if (!max || !displays(token, token.document.displayBars)) return [];
  const style = `--full:${Math.min(Math.max(value / max, 0), 1) * 100}%`;
  return [h("div", { class: `bar ${name}`, "data-value": value, "data-max": max, style })];
}

/** The attributes of a token's element, and what goes inside it. */
export function tokenFace(token: Token): { attributes: Record<string, string>; children: HTMLElement[] } {
  const { document, actor, controlled, hover, isTargeted, targeted, combatant } = token;
  const { texture, ring } = document;
  const combat = game.combats.viewed;
  const marks = {
    controlled,
    hover,
    targeted: isTargeted,
    turn: combat?.started && combatant && combat.combatant === combatant,
    concealed: document.hidden,
    ringed: ring.enabled,
  };
  const classes = Object.entries(marks).flatMap(([mark, isOn]) => (isOn ? mark : []));
  const isNamed = displays(token, document.displayName);
  const turned = `rotate:${document.lockRotation ? 0 : document.rotation}deg;scale:${texture.scaleX} ${texture.scaleY}`;
  const effects = document.isSecret ? [] : (actor?.appliedEffects ?? []).filter((effect) => effect._showsOnToken);
  const others = [...targeted].filter(({ isSelf }) => !isSelf);
  return {
    attributes: {
      class: ["token", ...classes].join(" "),
      style: `${box(document.x, document.y, token.w, token.h)}--ring:${ring.colors.ring ?? "#ccc"}`,
      "data-disposition": String(document.disposition),
      "aria-label": isNamed ? token.name : "Token",
    },
    children: [
      h("img", { class: "art", src: (ring.enabled && ring.subject.texture) || texture.src, alt: "", style: turned }),
      h("div", { class: "statuses" }, ...effects.map(({ img }) => img && h("img", { src: img, alt: "" }))),
      h("div", { class: "aimed-by" }, ...others.map(({ color }) => h("i", { style: `background:${color}` }))),
      ...bar(token, "bar1"),
      ...bar(token, "bar2"),
      ...(isNamed ? [h("span", { class: "nameplate" }, token.name)] : []),
    ],
  };
}
