import type { Locator, Page } from "@playwright/test";
import { expectAccessible, setTheme } from "../support";

export const AWKWARD = `O'Toad "<b>x</b>" & Søn`;

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export async function openScreen(gm: Page): Promise<Locator> {
  await gm.keyboard.press("g");
  await gm.locator("#dt-referee").waitFor();
  return gm.locator("#dt-referee");
}

export function actors(page: Page): Promise<any[]> {
  return page.evaluate(async () => {
    await preview.idle();
    return game.actors.map((actor) => ({ ...actor.toObject(), uuid: actor.uuid }));
  });
}

export async function expectReadable(window: Locator): Promise<void> {
  for (const theme of ["light", "dark"] as const) {
    await setTheme(window.page(), theme);
    await expectAccessible(window);
  }
}
