import { closest, h, icon, iconButton } from "../core/dom";
import { i18n } from "../core/i18n";
import type { ApplicationV2 } from "./application";
import type { HeaderControl, Position } from "./options";

export interface Frame {
  header: HTMLElement;
  title: HTMLElement;
  close: HTMLElement;
  controls: HTMLElement;
  content: HTMLElement;
}

function onDrag(
  handle: HTMLElement,
  app: ApplicationV2,
  place: (from: DOMRect, x: number, y: number) => Position,
): void {
  handle.addEventListener("pointerdown", (down) => {
    if (closest(down, "button, a")) return;
    const from = app.element.getBoundingClientRect();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = ({ clientX, clientY }) =>
      app.setPosition(place(from, clientX - down.clientX, clientY - down.clientY));
    handle.onpointerup = () => (handle.onpointermove = null);
  });
}

/** Gives an application's element its title bar, menu, content area and resize handle. */
export function buildFrame(app: ApplicationV2, element: HTMLElement, entries: HeaderControl[]): Frame {
  const { window: options } = app.options;
  const shown = entries.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(app) : visible));
  const menu: HTMLElement = h(
    "menu",
    { class: "controls-dropdown", hidden: true, onclick: () => (menu.hidden = true) },
    ...shown.map((entry) =>
      h(
        "li",
        { class: "header-control" },
        h("button", { type: "button", "data-action": entry.action }, icon(entry.icon), i18n.localize(entry.label)),
      ),
    ),
  );
  const title = h("h1", { class: "window-title" });
  const controls = iconButton("Toggle controls", "fa-ellipsis-vertical", {
    class: "header-control icon",
    hidden: shown.length === 0,
    onclick: () => (menu.hidden = !menu.hidden),
  });
  const close = iconButton("Close window", "fa-xmark", { class: "header-control icon", "data-action": "close" });
  const header = h("header", { class: "window-header" }, options.icon && icon(options.icon), title, controls, close);
  const content = h(options.contentTag, { class: ["window-content", ...options.contentClasses].join(" ") });
  const handle = h("div", { class: "window-resize-handle", hidden: !options.resizable });

  element.append(header, menu, content, handle);
  element.addEventListener("pointerdown", () => {
    app.bringToFront();
  });
  onDrag(header, app, ({ left, top }, x, y) => ({ left: left + x, top: top + y }));
  onDrag(handle, app, ({ width, height }, x, y) => ({ width: width + x, height: height + y }));
  return { header, title, close, controls, content };
}

const SIDEBAR_WIDTH = 320;

/** Sizes a window and keeps it on screen. One with no place yet is centred, clear of the sidebar. */
export function place(element: HTMLElement, position: Position): Position {
  const pixels = (size: Position["width"]): string => (typeof size === "number" ? `${size}px` : "");
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height) });
  const within = (wanted: number | undefined, room: number): number =>
    Math.round(Math.max(Math.min(wanted ?? room / 2, room), 0));
  const across = innerWidth - element.offsetWidth;
  const left = within(position.left ?? Math.min(across / 2, across - SIDEBAR_WIDTH), across);
  const top = within(position.top, innerHeight - element.offsetHeight);
  Object.assign(element.style, { left: pixels(left), top: pixels(top) });
  return { ...position, left, top };
}
