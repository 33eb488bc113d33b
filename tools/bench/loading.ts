import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { bootSizes } from "../build/boot-size";
import type { Stage } from "./stage";
import { within, type Table } from "./tables";

const BYTES_PER_SECOND = 20_000_000 / 8;
const LINK = { offline: false, latency: 40, downloadThroughput: BYTES_PER_SECOND, uploadThroughput: BYTES_PER_SECOND };
const RUNS = 11;
const MOST_RATIO = 0.65;
/** Shadowdark 4.0.4: its script, styles and strings gzipped, and its templates, which Foundry sends unzipped. */
const PEER = { files: 131_000, templates: 107_000 };

async function fetchInWaves(waves: string[][]): Promise<number> {
  const start = performance.now();
  for (const wave of waves) {
    await Promise.all(wave.map(async (path) => (await fetch(path, { cache: "no-store" })).arrayBuffer()));
  }
  return performance.now() - start;
}

export async function firstSheet({ browser }: Stage): Promise<Table> {
  const { files, total } = bootSizes("dist");
  const ours = files.map(([file]) => gzipSync(readFileSync(`dist/${file}`), { level: 9 }));
  // Random bytes do not shrink. The peer's three files are given the proportions of ours.
  const filler = (size: number): Buffer => gzipSync(randomBytes(Math.round(size)));
  const peers = ours.map(({ length }) => filler((length * PEER.files) / total));
  // The script and styles come together, the strings after them, and templates once a sheet asks for them.
  const sets = [
    [peers.slice(0, -1), peers.slice(-1), [filler(PEER.templates)]],
    [ours.slice(0, -1), ours.slice(-1)],
  ].map((waves) => ({ waves, times: Array<number>() }));

  const bodies = sets.flatMap(({ waves }) => waves.flat());
  const server = createServer(({ url = "" }, response) => {
    const body = bodies[parseInt(url.slice(1))];
    response.writeHead(200, body ? { "content-encoding": "gzip" } : { "content-type": "text/html" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  if (typeof address !== "object" || !address) throw new Error("The bench's server has no port.");
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${address.port}/`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINK);
  for (let run = 0; run < RUNS; run++) {
    for (const { waves, times } of sets) {
      const paths = waves.map((wave) => wave.map((body) => `/${bodies.indexOf(body)}`));
      times.push(await page.evaluate(fetchInWaves, paths));
    }
  }
  await page.close();
  server.close();

  const kilobytes = (sizes: number[]): string => sizes.map((size) => (size / 1000).toFixed(0)).join(" + ");
  const [peer = NaN, our = NaN] = sets.map(({ times }) => Math.min(...times));
  const rows = [
    ["Filler of Shadowdark's sizes", kilobytes(Object.values(PEER)), peer.toFixed(0), "1.00"],
    [
      "Our script, styles and strings",
      kilobytes(files.map(([, size]) => size)),
      our.toFixed(0),
      within(MOST_RATIO, our / peer, 2),
    ],
  ];
  return { title: "A first sheet", head: ["Files", "kB sent", "ms", "Ratio"], rows };
}
