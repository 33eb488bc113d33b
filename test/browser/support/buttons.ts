import type { Locator, Page } from "@playwright/test";
import { lastCard, queueDice } from "./screen";
import type { Table } from "./table";

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name });
}

/** Clicks a button with these faces up next, and waits for all that follows. */
export async function press(table: Table, within: Locator, name: string | RegExp, faces: number[] = []): Promise<void> {
  await queueDice(within.page(), faces);
  await button(within, name).first().click();
  await table.idle();
}

export function undo(table: Table, gm: Page): Promise<void> {
  return press(table, lastCard(gm), /^\W*Undo$/);
}
