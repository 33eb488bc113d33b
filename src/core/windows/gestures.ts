import { hooks } from "../foundry/hooks";
import { SYSTEM_ID } from "../foundry/system";
import { elementOf } from "./dom";

/**
 * One gesture, one action. The second press of a double click, and the repeats of a held key, are stopped before
 * anything on the page hears them, so no control needs a guard of its own.
 */

/** From press to press. A browser's own count allows half a second, which would eat a dagger's second attack. */
const DOUBLE_CLICK_MS = 350;
/** How far a hand may slip between the two presses. */
const SLIP_PX = 8;

const TICK = ":is([type=checkbox], [type=radio])";
/** Text fields are left out, so that a double click still selects a word. So is whatever Foundry or a module draws. */
const CONTROLS = `.${SYSTEM_ID} :is(button.dt-own, .dt-own${TICK}, label:has(.dt-own${TICK}), summary),
  .${SYSTEM_ID}.dialog :is([type=submit], ${TICK}, label:has(${TICK})), .dt-card button, .dt-directory button, .dt-link`;

const REST_OF_PRESS = ["mousedown", "pointerup", "mouseup", "click", "dblclick"] as const;

/** The latest press of the mouse or of a key. */
let latest: { event: PointerEvent | KeyboardEvent; ours: boolean; stopped: boolean } | undefined;

/** Call from what a key binding or a hotbar macro runs, since Foundry's control does not show whose action it starts. */
export function claimGesture(): void {
  if (latest) latest.ours = true;
}

function isOurs(event: Event, controls = CONTROLS): boolean {
  const target: Partial<HTMLElement> = elementOf(event);
  return Boolean(target.closest?.(controls));
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isSecondPress(first: PointerEvent | KeyboardEvent, press: PointerEvent): boolean {
  return (
    "clientX" in first &&
    first.view === press.view &&
    first.button === press.button &&
    press.timeStamp - first.timeStamp < DOUBLE_CLICK_MS &&
    Math.hypot(press.clientX - first.clientX, press.clientY - first.clientY) <= SLIP_PX
  );
}

/** Either press may be the one on our control, since the first can move anything under the pointer. */
function onPress(event: PointerEvent): void {
  const ours = event.button === 0 && isOurs(event);
  const stopped = latest !== undefined && (ours || latest.ours) && isSecondPress(latest.event, event);
  latest = { event, ours: ours || stopped, stopped };
  if (stopped) stop(event);
}

/** A click that a key or a script makes counts no presses. */
function onRestOfPress(event: MouseEvent): void {
  if (latest?.stopped && (event.detail > 0 || event.type === "pointerup")) stop(event);
}

function onKey(event: KeyboardEvent): void {
  const { key, repeat } = event;
  // Enter in a field presses its form's button.
  const ours =
    (key === "Enter" && isOurs(event, `.${SYSTEM_ID} input`)) || (["Enter", " "].includes(key) && isOurs(event));
  if (!repeat) {
    // Shift, let go and pressed again, must not split a double click in two.
    if (key !== "Shift") latest = { event, ours, stopped: false };
  } else if (ours || (latest?.ours && "key" in latest.event && latest.event.key === key)) stop(event);
}

/** Adding the same listener again does nothing. */
function guard(page: Window | null): void {
  page?.addEventListener("pointerdown", onPress, true);
  page?.addEventListener("keydown", onKey, true);
  for (const type of REST_OF_PRESS) page?.addEventListener(type, onRestOfPress, true);
}

function guardPageOf(event: Event): void {
  guard(elementOf(event).ownerDocument.defaultView);
}

export function guardGestures(): void {
  guard(document.defaultView);
  // Any window may be detached to a page of its own, with our cards or links in it.
  hooks.on("renderApplicationV2", (_window: unknown, element: HTMLElement) => {
    for (const type of ["pointerover", "focusin"]) element.addEventListener(type, guardPageOf);
  });
}
