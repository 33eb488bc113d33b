import { expect, type Locator } from "@playwright/test";
import { queueDice } from "./screen";
import type { Table } from "./table";

const MOST_TABS = 400;

/** Reaches a control by real presses of Tab or Shift+Tab, and fails if they never land on it. */
export async function tabTo(control: Locator): Promise<void> {
  await expect(control).toBeVisible();
  // Finding the control afresh for every press would take most of the time.
  const handle = (await control.elementHandle())!;
  for (let presses = 0; presses < MOST_TABS; presses++) {
    const key = await handle.evaluate((element) => {
      const focused = element.ownerDocument.activeElement!;
      if (focused === element) return null;
      return focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
    });
    if (!key) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`Tab never reaches ${control}.`);
}

/** `click`, by keyboard. A checkbox wants "Space". */
export async function hit(control: Locator, key = "Enter"): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

/** `fill`, by keyboard. */
export async function typeInto(field: Locator, text: string): Promise<void> {
  await hit(field, "ControlOrMeta+a");
  await field.page().keyboard.type(text);
}

/** `press`, by keyboard. */
export async function pressByKeys(
  table: Table,
  within: Locator,
  name: string | RegExp,
  faces: number[] = [],
): Promise<void> {
  await queueDice(within.page(), faces);
  await hit(within.getByRole("button", { name }).first());
  await table.idle();
}
