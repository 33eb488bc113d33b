import type { Page } from "@playwright/test";
import { pageScript } from "../../../tools/bench/page-script";
import type { Table } from "../support";

const WORLD = { items: 14, actors: 8, party: 2, combatants: 2, cards: 0 };

/**
 * Fills a small world, unless told not to, and lists every window from the bench's own list, each with the page of whoever can open it.
 * After `prepare()`, `bench.opener(name)` in that page gives a way to open it, and `open()` does so once.
 */
export async function everyWindow(table: Table, { populated = true } = {}) {
  const [gm, player, content] = [await table.join("gm"), await table.join("player1"), await pageScript()];
  for (const page of [gm, player]) await page.addScriptTag({ content });
  if (populated) await gm.evaluate((size) => bench.populate(size), WORLD);
  const listed = await gm.evaluate(() => Object.entries(bench.WINDOWS).map(([name, { played }]) => ({ name, played })));

  const windows = listed.map(({ name, played }) => {
    const page: Page = played ? player : gm;
    const prepare = async () => {
      for (const each of [gm, player]) await each.evaluate(() => bench.closeWindows());
      await gm.evaluate(async (name) => void (await bench.WINDOWS[name].prepare?.()), name);
      await table.idle();
    };
    const open = async () => {
      await prepare();
      const id = await page.evaluate(async (name) => (await (await bench.opener(name))()).element.id, name);
      return page.locator(`[id="${id}"]`);
    };
    return { name, page, prepare, open };
  });
  return { gm, player, windows };
}
