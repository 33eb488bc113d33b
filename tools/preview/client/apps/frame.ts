import { closest, h, icon, iconButton } from "../core/dom";
import { i18n } from "../core/i18n";
import type { ApplicationV2 } from "./application";
import type { Position } from "./options";

export interface Frame {
  header: HTMLElement;
  title: HTMLElement;
  content: HTMLElement;
}

function onDrag(
  handle: HTMLElement,
  app: ApplicationV2,
  move: (from: DOMRect, x: number, y: number) => Position,
): void {
  handle.addEventListener("pointerdown", (down) => {
    if (closest(down, "button, a")) return;
    const from = app.element.getBoundingClientRect();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = ({ clientX, clientY }) =>
      app.setPosition(move(from, clientX - down.clientX, clientY - down.clientY));
    handle.onpointerup = () => (handle.onpointermove = null);
  });
}

let topLayer = 100;

export function raise(element: HTMLElement): void {
  element.style.zIndex = String(++topLayer);
}

/** The title bar's menu, and the button that opens it. An application with no entries gets neither. */
function headerMenu(app: ApplicationV2): HTMLElement[] {
  const shown = app.options.window.controls.filter(({ visible = true }) =>
    typeof visible === "function" ? visible.call(app) : visible,
  );
  const entries = shown.map(({ action, icon: symbol, label }) =>
    h(
      "li",
      { class: "header-control" },
      h("button", { type: "button", "data-action": action }, icon(symbol), i18n.localize(label)),
    ),
  );
  const toggle = (): boolean => menu.toggleAttribute("hidden");
  const menu: HTMLElement = h("menu", { class: "controls-dropdown", hidden: true, onclick: toggle }, ...entries);
  const opener = iconButton("Toggle controls", "fa-ellipsis-vertical", {
    class: "header-control icon",
    onclick: toggle,
  });
  return entries.length > 0 ? [opener, menu] : [];
}

/** Gives an application's element its title bar, content area and resize handle. */
export function buildFrame(app: ApplicationV2, element: HTMLElement): Frame {
  const { window: options } = app.options;
  const title = h("h1", { class: "window-title" });
  const close = iconButton("Close window", "fa-xmark", { class: "header-control icon", "data-action": "close" });
  const header = h(
    "header",
    { class: "window-header" },
    options.icon && icon(options.icon),
    title,
    ...headerMenu(app),
    close,
  );
  const content = h("section", { class: ["window-content", ...options.contentClasses].join(" ") });
  const handle = h("div", { class: "window-resize-handle", hidden: !options.resizable });

  element.append(header, content, handle);
  element.addEventListener("pointerdown", () => raise(element));
  onDrag(header, app, ({ left, top }, x, y) => ({ left: left + x, top: top + y }));
  onDrag(handle, app, ({ width, height }, x, y) => ({ width: width + x, height: height + y }));
  return { header, title, content };
}

const SIDEBAR_WIDTH = 320;

/** Sizes a window and keeps it on screen. One with no place yet is centred, clear of the sidebar. */
export function place(element: HTMLElement, position: Position): void {
  const pixels = (size: Position["width"]): string => (typeof size === "number" ? `${size}px` : "");
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height) });
  const within = (wanted: number | undefined, room: number): number =>
    Math.round(Math.max(Math.min(wanted ?? room / 2, room), 0));
  const across = innerWidth - element.offsetWidth;
  const left = within(position.left ?? Math.min(across / 2, across - SIDEBAR_WIDTH), across);
  const top = within(position.top, innerHeight - element.offsetHeight);
  Object.assign(element.style, { left: pixels(left), top: pixels(top) });
  Object.assign(position, { left, top });
}
