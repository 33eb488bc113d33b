import type { Page } from "@playwright/test";
import type { Preview } from "../preview/server/index";
import { checkCoverage } from "./coverage";
import { median } from "./figures";
import type { Cell, Span } from "./page/measure";
import type { Size } from "./page/world";
import { startProfile, type OurTime } from "./profile";
import type { Stage } from "./stage";
import { filledWorld } from "./worlds";

/** In milliseconds. */
export interface Cost {
  wait: number;
  /** Spent in our script, until all that follows the act is over. */
  ours: number;
}

/** What one case costs in each of the worlds. */
export type Costs = Cell & { costs: Cost[] };

export interface Plan {
  sizes: Size[];
  wanted: (cell: Cell) => boolean;
  runs: number;
}

interface Seats {
  gm: Page;
  /** Whoever acts, who may be the GM. */
  doer: Page;
}

async function runOnce({ gm, doer }: Seats, cell: Cell): Promise<Span[]> {
  try {
    await gm.evaluate((cell) => bench.prepare(cell), cell);
    const spans = await doer.evaluate((cell) => bench.time(cell), cell);
    await gm.evaluate(() => bench.tidy());
    return spans;
  } catch (cause) {
    throw new Error(`${cell.row}, ${cell.road}: ${String(cause)}`, { cause });
  }
}

/** Each world's spans. The worlds take turns, so that a busy moment on the machine falls on all alike. */
async function spansOf(worlds: Seats[], cell: Cell, runs: number): Promise<Span[][]> {
  // The first run compiles code and templates, which has a table of its own.
  for (const seats of worlds) await runOnce(seats, cell);
  const spans = worlds.map((): Span[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, seats] of worlds.entries()) spans[index]?.push(...(await runOnce(seats, cell)));
  }
  return spans;
}

function typicalCost(spans: Span[], ourTime: OurTime): Cost {
  return {
    wait: median(spans.map(({ start, shown }) => shown - start)),
    ours: median(spans.map(({ start, quiet }) => ourTime(start, quiet))),
  };
}

async function measure(worlds: Seats[], cells: Cell[], runs: number): Promise<Costs[]> {
  const profiles = await Promise.all(worlds.map(({ doer }) => startProfile(doer)));
  const timed = [];
  for (const cell of cells) timed.push({ row: cell.row, spans: await spansOf(worlds, cell, runs) });
  const ourTimes = await Promise.all(profiles.map((stop) => stop()));
  return timed.flatMap(({ row, spans }) =>
    [...new Set(spans.flat().map(({ road }) => road))].map((road) => {
      const onRoad = spans.map((inWorld) => inWorld.filter((span) => span.road === road));
      return { row, road, costs: ourTimes.map((ourTime, index) => typicalCost(onRoad[index] ?? [], ourTime)) };
    }),
  );
}

/** Times the wanted cases in a world of each size: first the GM's, and then, with a player there too, the player's. */
export async function costsOf(stage: Stage, { sizes, wanted, runs }: Plan): Promise<Costs[]> {
  const worlds: (Seats & { preview: Preview })[] = [];
  for (const size of sizes) {
    const preview = await filledWorld(stage, size);
    const gm = await stage.join(preview);
    await checkCoverage(gm);
    worlds.push({ preview, gm, doer: gm });
  }
  const cases = ((await worlds[0]?.gm.evaluate(() => bench.listCases())) ?? []).filter(wanted);
  const byGm = await measure(
    worlds,
    cases.filter(({ played }) => !played),
    runs,
  );
  for (const world of worlds) world.doer = await stage.join(world.preview, "player1");
  const byPlayer = await measure(
    worlds,
    cases.filter(({ played }) => played),
    runs,
  );
  for (const { gm, doer } of worlds) await Promise.all([doer.close(), gm.close()]);
  return [...byGm, ...byPlayer];
}
