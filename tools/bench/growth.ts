import type { Page } from "@playwright/test";
import type { Size } from "./page/world";
import type { Stage } from "./stage";
import { median, within, type Table } from "./tables";

const USUAL: Size = { items: 20, combatants: 10, party: 4, actors: 100, tokens: 30, cards: 200 };
const TENFOLD: Size = { items: 200, combatants: 100, party: 40, actors: 1000, tokens: 300, cards: 2000 };
const RUNS = 3;
const MOST_GROWTH = 12;
const START_UP = "A GM's start-up";

/** The milliseconds that the page has been busy. It counts processor time, so other programs hardly disturb it. */
async function busyClock(page: Page): Promise<() => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN) * 1000;
  };
}

async function timesAt(stage: Stage, size: Size, wanted: RegExp): Promise<Map<string, number>> {
  let busy = (): Promise<number> => Promise.resolve(NaN);
  const page = await stage.join(await stage.filled(size), "gm", async (page) => (busy = await busyClock(page)));
  const times = new Map([[START_UP, await busy()]]);

  const run = async (name: string): Promise<number> => {
    await page.evaluate((name) => bench.arrange(name), name);
    const start = await busy();
    await page.evaluate(() => bench.act());
    const spent = (await busy()) - start;
    await page.evaluate(() => bench.tidy());
    return spent;
  };
  for (const name of await page.evaluate(() => Object.keys(bench.CASES))) {
    if (!wanted.test(name)) continue;
    const runs = [];
    try {
      while (runs.length < RUNS) runs.push(await run(name));
    } catch (cause) {
      throw new Error(`${name}: ${String(cause)}`, { cause });
    }
    times.set(name, median(runs));
  }
  await page.close();
  return times;
}

/** Each row shows its worst case, unless some cases are asked for. */
export async function growth(stage: Stage, wanted?: RegExp): Promise<Table> {
  const all = wanted ?? /./;
  const [usual, tenfold] = await Promise.all([timesAt(stage, USUAL, all), timesAt(stage, TENFOLD, all)]);
  const cases = [...usual].map(([name, small]) => {
    const large = tenfold.get(name) ?? NaN;
    return { name, row: wanted ? name : name.split(":")[0], small, large, ratio: large / small };
  });
  const rows = cases
    .filter(({ row, ratio }) => !cases.some((other) => other.row === row && other.ratio > ratio))
    .map(({ name, small, large, ratio }) => [name, small.toFixed(0), large.toFixed(0), within(MOST_GROWTH, ratio, 1)]);
  return { title: "Ten times the size", head: ["Wait", "Usual, ms", "Tenfold, ms", "Ratio"], rows };
}
