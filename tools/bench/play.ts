import type { Page } from "@playwright/test";
import { median, ms, printTable, ratio } from "./figures";
import { startProfile, type Shares } from "./profile";
import type { Stage } from "./stage";
import { joinFilled, TENFOLD, USUAL } from "./worlds";

const RUNS = 5;
const MOST_GROWTH = 12;

type Cost = Shares & { wait: number };

async function costsIn(page: Page, wanted: RegExp): Promise<Map<string, Cost>> {
  const names = (await page.evaluate(() => bench.listCases())).filter((name) => wanted.test(name));
  const stop = await startProfile(page);
  const timed = [];
  for (const name of names) {
    // The first run loads code and templates, which has a table of its own.
    const [, ...spans] = await page.evaluate(([name, runs]) => bench.timeCase(name, runs), [name, RUNS + 1] as const);
    timed.push({ name, spans });
  }
  const sharesOf = await stop();
  await page.close();
  return new Map(
    timed.map(({ name, spans }) => {
      const runs = spans.map(({ start, shown, quiet }) => ({ wait: shown - start, ...sharesOf(start, quiet) }));
      const typical = (part: keyof Cost): number => median(runs.map((run) => run[part]));
      return [name, { wait: typical("wait"), ours: typical("ours"), host: typical("host") }];
    }),
  );
}

async function compare(title: string, pages: [Page, Page], wanted: RegExp): Promise<void> {
  const [small, large] = [await costsIn(pages[0], wanted), await costsIn(pages[1], wanted)];
  const rows = [...small].map(([name, usual]) => {
    const grown = large.get(name) ?? { wait: NaN, ours: NaN, host: NaN };
    const both = (part: keyof Cost): string => `${ms(usual[part])} → ${ms(grown[part])}`;
    return [name, both("wait"), ratio(grown.wait, usual.wait, MOST_GROWTH), both("ours"), both("host")];
  });
  printTable(title, ["Case", "Wait, ms", "Ratio", "Our script, ms", "Host's script, ms"], rows);
}

export async function bySize(stage: Stage, wanted: RegExp): Promise<void> {
  await compare("Ten times the size", [await joinFilled(stage, USUAL), await joinFilled(stage, TENFOLD)], wanted);
}

export async function byLogLength(stage: Stage): Promise<void> {
  const longLog = { ...USUAL, cards: TENFOLD.cards };
  const pages: [Page, Page] = [await joinFilled(stage, USUAL), await joinFilled(stage, longLog)];
  await compare("Ten times the chat log", pages, /API: \w+Attack|Card: .* dog|testSkill|useSkill/);
}
