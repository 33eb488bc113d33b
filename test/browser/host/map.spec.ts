import { button, createActor, expect, openTab, read, test, update } from "../support";
import {
  createScene,
  dragToken,
  dropActor,
  floatingTexts,
  openHud,
  pointOf,
  selectTokens,
  targetTokens,
  tokenOf,
} from "../support/map";

test.use({ system: "test/browser/host/probe", prefix: "vtt" });

/** A player's linked hero, and two unlinked wolves. */
async function meet(table) {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createScene(gm, { padding: 0.1 });
  const ann = await createActor(gm, { type: "pet", name: "Ann", owner: "player1", "prototypeToken.actorLink": true });
  const prototypeToken = { appendNumber: true, displayName: 30, displayBars: 40, lockRotation: true };
  const wolf = await createActor(gm, { type: "pet", name: "Wolf", prototypeToken });
  await dropActor(gm, ann, [1, 1]);
  const wolves = [await dropActor(gm, wolf, [4, 2]), await dropActor(gm, wolf, [5, 2])];
  await table.idle();
  return { gm, player, ann, wolves };
}

const places = (page) =>
  page.evaluate(() => canvas.tokens.placeables.map(({ name, center }) => [name, center.x, center.y]));
const listen = (page, hook) =>
  page.evaluate(
    (hook) => Hooks.on(hook, (...args) => heard.push(args.map((each) => each.name ?? each).join(" "))),
    hook,
  );

test("tokens are dropped, numbered, selected, dragged and opened, each only by its owner @generations", async ({
  table,
}) => {
  const { gm, player, ann, wolves } = await meet(table);
  // The padding is rounded up to 2 squares across and 1 down.
  expect(await places(player)).toEqual([
    ["Ann", 350, 250],
    ["Wolf (1)", 650, 350],
    ["Wolf (2)", 750, 350],
  ]);

  await listen(player, "controlToken");
  await dragToken(player, wolves[0], [8, 6]);
  await dragToken(player, ann, [1, 0]);
  await selectTokens(gm, ...wolves);
  await dragToken(gm, wolves[0], [4, 4]);
  await table.idle();
  expect(await places(player)).toEqual([
    ["Ann", 350, 150],
    ["Wolf (1)", 650, 550],
    ["Wolf (2)", 750, 550],
  ]);
  await expect((await tokenOf(gm, ann)).locator(".art")).toHaveCSS("rotate", "180deg");
  await expect(gm.locator(".token.controlled .art")).toHaveCount(2);

  await player.locator("#board").click({ position: await pointOf(player, [9, 1]) });
  expect(await player.evaluate("heard")).toEqual(["Ann true", "Ann false"]);
  await (await tokenOf(player, wolves[0])).dblclick();
  await (await tokenOf(player, ann)).dblclick();
  await expect(player.locator(".sheet .window-title")).toHaveText(["Pet: Ann"]);
  await gm.keyboard.press("Delete");
  await expect(player.locator(".token")).toHaveCount(1);
});

test("names and bars follow their display modes, and a hidden or secret token tells a player nothing", async ({
  table,
}) => {
  const { gm, player, wolves } = await meet(table);
  await update(gm, wolves[0], { "system.hp": 1 });
  await expect((await tokenOf(gm, wolves[0])).locator(".bar1")).toHaveAttribute("data-value", "1");
  await expect(player.locator(".token .bar, .token .nameplate")).toHaveCount(0);
  await (await tokenOf(player, wolves[0])).hover();
  await expect(player.locator(".token .nameplate")).toHaveText(["Wolf (1)"]);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).token.update({ disposition: -2 })), wolves[0]);
  await expect(player.locator(".token .nameplate")).toHaveCount(0);

  await button(await openHud(gm, wolves[1]), "Hide").click();
  await expect(await tokenOf(gm, wolves[1])).toHaveClass(/concealed/);
  await expect(await tokenOf(player, wolves[1])).toHaveCount(0);
  await gm.locator('#token-hud [data-status-id="prone"]').click();
  await expect(gm.locator(".token .statuses img")).toHaveCount(1);
});

test("targets are set by key, double right click and tool, reach other users, and end with the scene", async ({
  table,
}) => {
  const { gm, player, wolves } = await meet(table);
  const targets = () => player.evaluate(() => [...game.user.targets].map(({ name }) => name));
  await listen(gm, "targetToken");
  await targetTokens(player, ...wolves);
  expect(await targets()).toEqual(["Wolf (1)", "Wolf (2)"]);
  await expect(gm.locator(".aimed-by i")).toHaveCount(2);
  expect(await gm.evaluate("heard")).toEqual(["Player 1 Wolf (1) true", "Player 1 Wolf (2) true"]);
  await player.evaluate(() => canvas.tokens.setTargets([canvas.tokens.hover.id], { mode: "release" }));
  expect(await targets()).toEqual(["Wolf (1)"]);
  await (await tokenOf(player, wolves[1])).dblclick({ button: "right" });
  expect(await targets()).toEqual(["Wolf (2)"]);
  await button(player, "Target tool").click();
  await (await tokenOf(player, wolves[0])).click();
  await expect(await tokenOf(player, wolves[0])).toHaveClass(/targeted/);

  await listen(player, "canvasReady");
  await createScene(gm, { name: "Cave", active: false });
  await gm.getByLabel("Viewed scene").selectOption("Cave");
  await table.idle();
  expect(await targets()).toEqual(["Wolf (1)"]);
  await button(gm, "Activate scene").click();
  await table.idle();
  expect([await targets(), await player.evaluate("heard.length")]).toEqual([[], 1]);
  await table.reload(player);
  expect(await player.evaluate(() => game.scenes.map(({ active, isView }) => [active, isView]))).toEqual([
    [false, false],
    [true, true],
  ]);

  await gm.evaluate(async () => void (await canvas.scene.delete()));
  await expect(player.locator("#board h1")).toHaveText("Probe");
  table.expectComplaint(/not ready/);
  await expect(player.evaluate(() => canvas.tokens.setTargets([]))).rejects.toThrow(/not ready/);
});

test("the tracker's rows and their tokens light up, select, pan and ping together", async ({ table }) => {
  const { gm, player, ann, wolves } = await meet(table);
  await selectTokens(gm, ann, wolves[0]);
  await button(await openHud(gm, ann), "Toggle combat").click();
  const rows = (await openTab(gm, "combat")).locator(".combatant");
  await expect(rows).toHaveCount(2);
  const [row, wolf] = [rows.filter({ hasText: "Wolf (1)" }), await tokenOf(gm, wolves[0])];
  await row.hover();
  await expect(wolf).toHaveClass(/hover/);
  await (await tokenOf(gm, ann)).hover();
  await expect(gm.locator(".combatant.hover .name")).toHaveText(["Ann"]);

  await row.getByText("Wolf").click();
  await expect(gm.locator(".token.controlled")).toHaveCount(1);
  expect(await gm.evaluate("canvas.stage.pivot")).toEqual({ x: 650, y: 350 });
  await button(rows.filter({ hasText: "Ann" }), "Pan to").click();
  expect(await gm.evaluate("canvas.stage.pivot")).toEqual({ x: 350, y: 250 });
  await button(row, "Ping").click();
  await expect.poll(() => player.evaluate("preview.pings")).toEqual([{ x: 650, y: 350 }]);

  await gm.evaluate(async () => {
    await game.combat.combatants.getName("Wolf (1)").update({ initiative: 9 });
    await game.combat.startCombat();
  });
  await expect(await tokenOf(player, wolves[0])).toHaveClass(/turn/);
  await row.getByText("Wolf").dblclick();
  await expect(gm.locator(".sheet")).toHaveCount(1);
});

test("text floats on one client for a moment, the map pans and zooms, and the grid measures", async ({ table }) => {
  const { gm, player } = await meet(table);
  const drawn = await gm.evaluate(() => {
    canvas.interface.createScrollingText(canvas.tokens.placeables[0].center, "-3", { fill: 0xff0000 });
    const { textContent, style } = document.querySelector(".floating-text");
    return [textContent, style.color];
  });
  expect(drawn).toEqual(["-3", "rgb(255, 0, 0)"]);
  expect([await floatingTexts(gm), await floatingTexts(player)]).toEqual([["-3"], []]);
  await expect(gm.locator(".floating-text")).toHaveCount(0);

  const fitted = await pointOf(gm, [0, 0]);
  await gm.mouse.move(fitted.x, fitted.y);
  await gm.mouse.down({ button: "right" });
  await gm.mouse.move(fitted.x + 60, fitted.y);
  await gm.mouse.up({ button: "right" });
  expect((await pointOf(gm, [0, 0])).x).toBeCloseTo(fitted.x + 60, 0);
  await gm.mouse.wheel(0, -100);
  await expect.poll(async () => (await pointOf(gm, [0, 0])).y).toBeLessThan(fitted.y);
  await button(gm, "Fit the map").click();
  expect(await pointOf(gm, [0, 0])).toEqual(fitted);

  const measured = await gm.evaluate(async () => {
    const [ann, first, second] = canvas.scene.tokens.contents;
    await ann.update({ width: 2 });
    const [a, b, c] = [ann, first, second].map((token) => token.getOccupiedGridSpaceOffsets());
    const path = (elevation) => canvas.grid.measurePath([first.object.center, { ...second.object.center, elevation }]);
    return [
      a,
      [a[1], b[0], c[0]].map((each) => canvas.grid.testAdjacency(each, b[0])),
      path(0).distance,
      path(20).distance,
    ];
  });
  expect(measured).toEqual([
    [
      { i: 2, j: 3 },
      { i: 2, j: 4 },
    ],
    [false, false, true],
    5,
    20,
  ]);
});

test("pins open their page and doors open, for those who may", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const [entryId, pageId] = await gm.evaluate(async () => {
    const pages = ["Hall", "Crypt"].map((name) => ({ name, text: { content: "<p>Dust.</p>".repeat(60) } }));
    const entry = await JournalEntry.create({ name: "Rooms", pages });
    return [entry.id, entry.pages.getName("Crypt").id];
  });
  const doors = [{}, { door: 1 }, { door: 1, ds: 2 }, { door: 2 }];
  const walls = doors.map((door, index) => ({ c: [100, index * 100, 100, index * 100 + 100], ...door }));
  const scene = await createScene(gm, { walls, notes: [{ x: 300, y: 300, entryId, pageId }] });
  await gm.getByRole("img", { name: "Crypt" }).click();
  await expect(gm.getByRole("heading", { name: "Crypt" })).toBeInViewport();
  await expect(gm.locator(".wall")).toHaveCount(4);
  await expect(player.locator(".door")).toHaveCount(2);
  await expect(player.locator(".pin, .wall")).toHaveCount(0);
  for (const door of await player.locator(".door").all()) await door.click();
  await table.idle();
  expect((await read(gm, scene, "walls")).map(({ ds }) => ds)).toEqual([0, 1, 2, 0]);
});
