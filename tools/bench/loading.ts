import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { BOOT_BUDGET, bootSizes, gzipped } from "../build/boot-size";
import { filesIn } from "../files";
import { median, ms, ratio, sum } from "./figures";
import type { Cell } from "./page/measure";
import type { Stage } from "./stage";
import type { Table } from "./tables";
import { filledWorld, USUAL } from "./worlds";

const BYTES_PER_SECOND = 20_000_000 / 8;
const LINK = { offline: false, latency: 40, downloadThroughput: BYTES_PER_SECOND, uploadThroughput: BYTES_PER_SECOND };
const BOOT_RUNS = 15;
const FIRST_USE_RUNS = 3;
const LATER = /^chunks\/.*\.mjs$|^templates\/|^windows\.css$/;
const FIRST_USES: Cell[] = [
  { row: "toad sheet", road: "Open" },
  { row: "dog sheet", road: "Open" },
  { row: "referee screen", road: "Open" },
  { row: "testSkill", road: "Call" },
  { row: "dogTest", road: "Call" },
];

async function throttle(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINK);
}

/** The script and styles come together, and the strings after them, as they do when a world opens. */
function timeFetches(page: Page, paths: string[]): Promise<number> {
  return page.evaluate(async (paths) => {
    const start = performance.now();
    for (const wave of [paths.slice(0, -1), paths.slice(-1)]) {
      await Promise.all(wave.map(async (path) => (await fetch(path, { cache: "no-store" })).arrayBuffer()));
    }
    return performance.now() - start;
  }, paths);
}

export async function coldLoad({ browser }: Stage): Promise<Table[]> {
  const { files, total } = bootSizes("dist");
  // Random bytes do not shrink, so these fill the budget, in the proportions of our own files.
  const filler = (size: number): Buffer => randomBytes(Math.round((size * BOOT_BUDGET) / total));
  const sets = [
    { name: "Three files of the budget", bodies: files.map(([, size]) => gzipSync(filler(size))) },
    { name: "Our three files", bodies: files.map(([file]) => gzipSync(readFileSync(`dist/${file}`))) },
  ].map((set) => ({ ...set, times: Array<number>() }));

  const bodies = sets.flatMap((set) => set.bodies);
  const server = createServer(({ url = "" }, response) => {
    const body = bodies[parseInt(url.slice(1))];
    response.writeHead(200, body ? { "content-encoding": "gzip" } : { "content-type": "text/html" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  if (typeof address !== "object" || !address) throw new Error("The bench's server has no port.");
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${address.port}/`);
  await throttle(page);
  for (let run = 0; run < BOOT_RUNS; run++) {
    for (const set of sets) {
      const paths = set.bodies.map((body) => `/${bodies.indexOf(body)}`);
      set.times.push(await timeFetches(page, paths));
    }
  }
  await page.close();
  server.close();

  const budget = median(sets[0]?.times ?? []);
  const rows = sets.map(({ name, bodies, times }) => {
    const kilobytes = sum(bodies.map(({ length }) => length)) / 1000;
    return [name, kilobytes.toFixed(1), ms(median(times)), ratio(median(times) / budget)];
  });
  const later = filesIn("dist").filter((file) => LATER.test(file));
  const bytes = sum(later.map((file) => gzipped(readFileSync(`dist/${file}`))));
  rows.push([`Our ${later.length} later files`, (bytes / 1000).toFixed(1), "", ""]);
  return [{ title: "Cold load", head: ["Files", "kB, gzip", "ms", "Ratio"], rows }];
}

/** Each is the first thing done in a new browser, as soon as the world is open, and is then done again. */
export async function firstUse(stage: Stage): Promise<Table[]> {
  const world = await filledWorld(stage, { ...USUAL, actors: 8, combatants: 0, cards: 0 });
  // The browser's emulation does not delay a socket.
  world.session.delay = LINK.latency;
  const rows = [];
  for (const cell of FIRST_USES) {
    const [first, again]: [number[], number[]] = [[], []];
    while (first.length < FIRST_USE_RUNS) {
      const page = await stage.join(world, "gm", throttle);
      for (const waits of [first, again]) {
        const [span] = await page.evaluate((cell) => bench.time(cell), cell);
        waits.push(span ? span.shown - span.start : NaN);
      }
      await page.evaluate(() => bench.clearLog());
      await page.close();
    }
    rows.push([`${cell.road} ${cell.row}`, ms(median(first)), ms(median(again))]);
  }
  return [{ title: "First use", head: ["Case", "First, ms", "Again, ms"], rows }];
}
