import { createActor, expect, openSheet, openTab, test } from "../support";

const OURS = "systems/dogs-and-toads/";

test("a world with a fight and a card draws them and a sheet from three files, while every other file hangs", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.evaluate(
    async (uuid) => {
      const actor = fromUuidSync(uuid);
      await game.system.api.addToFight({ actor });
      await actor.rollTest("str");
    },
    await createActor(gm, { type: "dog" }),
  );
  await table.leave(gm);

  const page = await table.browser.newPage();
  const served = [];
  await page.route(`**/${OURS}**`, (route) => {
    const file = new URL(route.request().url()).pathname.split(OURS)[1];
    if (!["system.mjs", "system.css", "lang/en.json"].includes(file)) return;
    served.push(file);
    return route.continue();
  });
  // Templates travel over the socket, as they do in Foundry.
  const withheld = [];
  await page.routeWebSocket(/./, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const { type, ask } = JSON.parse(String(text));
      if (type === "template") withheld.push(ask);
      else server.send(text);
    });
  });

  await page.goto(`${table.preview.url}?user=gm`, { waitUntil: "domcontentloaded" });
  await expect.poll(() => page.evaluate(() => game.ready), { timeout: 30_000 }).toBe(true);
  await page.evaluate(() => game.actors.contents[0].sheet.render({ force: true }).then(() => null));
  for (const drawn of [".dt-card", ".dt-fighter", ".application.dogs"])
    await expect(page.locator(drawn).first()).toBeAttached();
  expect(served.sort()).toEqual(["lang/en.json", "system.css", "system.mjs"]);
  expect(withheld).toEqual([]);
  await page.close();
});

test("boot, sheets, cards and windows ask nothing of another host", async ({ table }) => {
  const gm = await table.join("gm");
  const asked = [];
  gm.on("request", (request) => asked.push(request.url()));
  gm.on("websocket", (socket) => asked.push(socket.url()));
  await table.reload(gm);

  await openTab(gm, "combat");
  for (const [from, key] of [
    ["toads-actors/bryony-slake", "hurt"],
    ["dogs-actors/vesna-quince", "str"],
  ]) {
    const uuid = await createActor(gm, { from, owner: "player1" });
    await openSheet(gm, uuid);
    await gm.evaluate(async ([uuid, key]) => void (await fromUuidSync(uuid).rollTest(key)), [uuid, key]);
  }
  await gm.evaluate(async () => {
    await game.system.api.openRefereeScreen();
    await document.fonts.ready;
  });
  await table.idle();

  expect(asked).toContainEqual(expect.stringContaining(`${OURS}fonts/`));
  expect(new Set(asked.map((url) => new URL(url).host))).toEqual(new Set([new URL(table.preview.url).host]));
});
