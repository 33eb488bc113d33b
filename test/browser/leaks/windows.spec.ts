import { expect, test } from "../support";
import { everyWindow } from "./every-window";

// Other sweeps check the members that these windows touch, which would be done again for every cycle.
test.use({ newProcesses: true, apiPage: "" });

const CYCLES = 200;
/** The first openings load code and compile templates, which is not a leak. */
const WARM_UP = 20;
/** Fewer objects than cycles means that no cycle leaves one. Bytes also take in code, which the engine keeps compiling. */
const ALLOWED = { nodes: 0, listeners: 0, hooks: 0, objects: CYCLES - 1, bytes: CYCLES * 4000 };

async function openAndClose(times) {
  const posted = game.messages.size;
  for (let cycle = 0; cycle < times; cycle++) await (await window.openOnce()).close();
  await preview.idle();
  // A dog's builder posts its dice, and a card in the log is no leak.
  await ChatMessage.deleteDocuments(game.messages.contents.slice(posted).map(({ id }) => id));
  await preview.idle();
}

async function liveObjects(devtools) {
  const objectGroup = "census";
  const { result: root } = await devtools.send("Runtime.evaluate", { expression: "Object.prototype", objectGroup });
  const { objects } = await devtools.send("Runtime.queryObjects", { prototypeObjectId: root.objectId, objectGroup });
  await devtools.send("Runtime.releaseObjectGroup", { objectGroup });
  return Number(/\d+/.exec(objects.description)[0]);
}

async function census(page, devtools) {
  // The last frame drawn holds on to what was in it.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize: bytes } = await devtools.send("Runtime.getHeapUsage");
  const hooks = await page.evaluate(() => Object.values(Hooks.events).flat().length);
  return { nodes, listeners, hooks, bytes, objects: await liveObjects(devtools) };
}

async function growth({ name, page, prepare }) {
  const devtools = await page.context().newCDPSession(page);
  await prepare();
  await page.evaluate(async (name) => void (window.openOnce = await bench.opener(name)), name);
  await page.evaluate(openAndClose, WARM_UP);
  let before = await census(page, devtools);
  const round = async () => {
    await page.evaluate(openAndClose, CYCLES);
    const after = await census(page, devtools);
    const grown = Object.keys(ALLOWED).map((kind) => [kind, after[kind] - before[kind]]);
    before = after;
    return grown.filter(([kind, by]) => by > ALLOWED[kind]);
  };
  // The browser's count of nodes steps up and down by a few dozen by itself. A leak grows in a second round too.
  const grown = await round();
  return Object.fromEntries(grown.length ? await round() : grown);
}

test("opening and closing each window 200 times leaves no nodes, listeners, hooks or heap @long", async ({ table }) => {
  test.setTimeout(900_000);
  const { gm, player, windows } = await everyWindow(table);
  // Laying a window out is most of the time, and is the browser's work alone.
  for (const page of [gm, player])
    await page.addStyleTag({ content: "body > .application { display: none !important }" });

  for (const each of windows) expect.soft(await growth(each), each.name).toEqual({});

  await test.step("a window that a hook holds on to is caught on every count", async () => {
    await gm.evaluate(() => {
      Hooks.on("renderApplicationV2", (_, element) => {
        const kept = [element, ...Array(2000).keys()];
        Hooks.on("never", () => kept);
      });
    });
    expect(Object.keys(await growth(windows.find(({ name }) => name === "welcome")))).toEqual(Object.keys(ALLOWED));
  });
});
