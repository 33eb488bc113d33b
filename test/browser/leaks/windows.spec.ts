import { createActor, expect, test } from "../support";

const CYCLES = 200;
/** The first openings load code and compile templates, which is not a leak. */
const WARM_UP = 20;
/** Fewer objects than cycles means that no cycle leaves one. Bytes also take in code, which the engine keeps compiling. */
const ALLOWED = { nodes: 0, listeners: 0, hooks: 0, objects: CYCLES - 1, bytes: CYCLES * 4000 };

const ACTORS = {
  toad: { from: "toads-actors/bryony-slake", owner: "player1" },
  monster: { from: "toads-actors/crater-hound" },
  dog: { from: "dogs-actors/marga-portcullis", owner: "player1" },
  npc: { from: "dogs-actors/guild-bravo" },
};

/** Runs in the page, and leaves there a way to open each window. */
async function listWindows() {
  const { api, documentTypes } = game.system;
  await Item.createDocuments(Object.keys(documentTypes.Item).map((type) => ({ name: type, type })));
  const sheets = [...game.actors, ...game.items].map((each) => [each.type, () => each.sheet.render({ force: true })]);
  window.openers = {
    ...Object.fromEntries(sheets),
    "referee screen": api.openRefereeScreen,
    "toad builder": () => api.openBuilder("toads"),
    "dog builder": () => api.openBuilder("dogs"),
    opponents: api.openOpponents,
    calendar: api.openCalendar,
    downtime: api.openDowntime,
    welcome: api.openWelcome,
    picker: () => document.querySelector("#combat [data-action=fightAdd]").click(),
  };
  return Object.keys(window.openers);
}

async function openAndClose([name, times]) {
  for (let cycle = 0; cycle < times; cycle++) {
    const drawn = new Promise((resolve) => {
      const id = Hooks.on("renderApplicationV2", (app) => {
        if (!app.hasFrame) return;
        Hooks.off("renderApplicationV2", id);
        resolve(app);
      });
    });
    await window.openers[name]();
    await (await drawn).close();
  }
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

async function growth(page, devtools, name) {
  await page.evaluate(openAndClose, [name, WARM_UP]);
  const before = await census(page, devtools);
  await page.evaluate(openAndClose, [name, CYCLES]);
  const after = await census(page, devtools);
  const grown = Object.keys(ALLOWED).map((kind) => [kind, after[kind] - before[kind]]);
  return Object.fromEntries(grown.filter(([kind, by]) => by > ALLOWED[kind]));
}

test("opening and closing each window 200 times leaves no nodes, listeners, hooks or heap", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  for (const actor of Object.values(ACTORS)) await createActor(gm, actor);
  const devtools = await gm.context().newCDPSession(gm);
  // Laying a window out is most of the time, and is the browser's work alone.
  await gm.addStyleTag({ content: "body > .application { display: none !important }" });

  for (const name of await gm.evaluate(listWindows)) expect.soft(await growth(gm, devtools, name), name).toEqual({});

  await test.step("a window that a hook holds on to is caught on every count", async () => {
    await gm.evaluate(() => {
      Hooks.on("renderApplicationV2", (_, element) => {
        const kept = [element, ...Array(2000).keys()];
        Hooks.on("never", () => kept);
      });
    });
    expect(Object.keys(await growth(gm, devtools, "welcome"))).toEqual(Object.keys(ALLOWED));
  });
});
