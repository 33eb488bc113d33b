import type { CDPSession, Locator, Page } from "@playwright/test";

declare global {
  interface Window {
    lastPress?: { x: number; y: number };
  }
}

/** A little over what the system takes for a double click. */
const PAUSE_MS = 380;
const SLIP_PX = 10;
const PRESSING = ["click", "dblclick", "check", "uncheck", "dragTo"];

const pressedAt = new WeakMap<Page, number>();
const sessions = new WeakMap<Page, Promise<CDPSession>>();
let patched = false;

/** Runs in the page. A control that is out of sight may yet be scrolled to the same spot. */
function mayBeUnderPointer(control: Element, slip: number): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const inSight = control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  const { x, y } = window.lastPress ?? { x: left, y: top };
  return !inSight || (x > left - slip && x < right + slip && y > top - slip && y < bottom + slip);
}

function pauseLeft(page: Page): number {
  return (pressedAt.get(page) ?? 0) + PAUSE_MS - Date.now();
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

async function letLastPressPass(control: Locator): Promise<void> {
  const page = control.page();
  if (pauseLeft(page) <= 0) return;
  const near = await control.evaluate(mayBeUnderPointer, SLIP_PX, { timeout: PAUSE_MS }).catch(() => true);
  if (near) await sleep(pauseLeft(page));
}

/** A test clicks faster than any hand. From now on, a click on the spot of the last one waits until it is no double click. */
export async function clickDeliberately(page: Page): Promise<void> {
  await page.addInitScript(() => addEventListener("pointerdown", ({ x, y }) => (window.lastPress = { x, y }), true));
  if (patched) return;
  patched = true;
  const locators = Object.getPrototypeOf(page.locator("html"));
  for (const name of PRESSING) {
    const press = locators[name];
    locators[name] = async function (this: Locator, ...given: unknown[]) {
      await letLastPressPass(this);
      await press.apply(this, given);
      pressedAt.set(this.page(), Date.now());
    };
  }
}

/**
 * Clicks a control, and gives a way to click that spot again. Each later click is stamped so many milliseconds after
 * the first, however busy the machine is and however late it is sent. None carries a count of presses.
 */
export async function firstClick(control: Locator): Promise<(after: number) => Promise<void>> {
  const page = control.page();
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  const session = await sessions.get(page)!;
  await letLastPressPass(control);
  const spot = await control.evaluate((element) => {
    element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const { x, y, width, height } = element.getClientRects()[0]!;
    return { x: x + width / 2, y: y + height / 2 };
  });
  const start = Date.now();
  const click = async (after: number) => {
    await sleep(start + after - Date.now());
    const press = { ...spot, button: "left", clickCount: 1, timestamp: (start + after) / 1000 } as const;
    const types = ["mousePressed", "mouseReleased"] as const;
    await Promise.all(types.map((type) => session.send("Input.dispatchMouseEvent", { ...press, type })));
    pressedAt.set(page, start + after);
  };
  await click(0);
  return click;
}

export async function clickTwice(control: Locator, apart: number): Promise<void> {
  const again = await firstClick(control);
  await again(apart);
}

/** A key that is held down long enough to repeat. */
export async function holdKey(page: Page, key: string, between: () => Promise<unknown>): Promise<void> {
  for (let repeats = 0; repeats < 4; repeats++) {
    await page.keyboard.down(key);
    await between();
  }
  await page.keyboard.up(key);
  await between();
}
