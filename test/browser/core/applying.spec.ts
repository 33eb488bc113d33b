import {
  control,
  createActor,
  expect,
  lastCard,
  notifications,
  placeToken,
  read,
  target,
  test,
  update,
} from "../support";
import { button, call, dogAndGuard, hp, npc, remove, setApproval, toadAndGhoul, use, wounds } from "./arena";

test("a player's hit lands at once, in one write, and only a GM undoes it, after a reload too @generations", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const { dog, guard } = await dogAndGuard(gm);
  table.delay(100);
  const before = table.writes.length;
  const id = await use(player, dog, [15, 3], [guard]);
  expect(await hp(player, guard)).toBe(5);
  expect(table.writes.slice(before).map(({ action, kind }) => `${action} ${kind}`)).toEqual([
    "create ChatMessage",
    "update Actor",
  ]);
  await expect(lastCard(player)).toContainText("Applied");
  await expect(button(player, "Undo")).toHaveCount(0);
  expect(await call(player, id, "undo")).toBe(false);

  await update(gm, guard, { "system.hp.value": 4 });
  await table.reload(gm);
  await button(gm, "Undo").click();
  await expect.poll(() => hp(player, guard)).toBe(7);
  await expect(lastCard(player)).toContainText("Undone");
  expect(await call(player, id, "apply")).toBe(false);
  await button(gm, "Re-apply").click();
  await expect.poll(() => hp(player, guard)).toBe(4);
});

test("repeated and simultaneous clicks apply each card once", async ({ table }) => {
  const [gm, assistant, player] = [await table.join("gm"), await table.join("assistant"), await table.join("player1")];
  const { dog, guard } = await dogAndGuard(gm);
  await setApproval(gm, true);
  const ids = [await use(player, dog, [15, 3], [guard]), await use(player, dog, [15, 4], [guard])];
  expect(await hp(gm, guard)).toBe(8);
  await expect(lastCard(player)).toContainText("Waiting for the GM");
  await expect(lastCard(player).getByRole("button", { name: /Apply/ })).toHaveCount(0);
  expect(await call(player, ids[0], "apply")).toBe(false);

  await setApproval(gm, false);
  table.delay(500);
  await Promise.all([
    button(gm, "Apply to Guard").dblclick(),
    ...[gm, assistant, player].flatMap((page) => ids.map((id) => call(page, id, "apply"))),
  ]);
  table.delay(0);
  await table.reload(player);
  await call(player, ids[1], "apply");
  expect(await hp(player, guard)).toBe(1);
});

test("two GMs, one of them in two tabs, give one wound, and a closed tab is replaced", async ({ table }) => {
  const [older, , player] = [await table.join("gm"), await table.join("assistant"), await table.join("player1")];
  const newer = await table.join("gm");
  const { toad, ghoul } = await toadAndGhoul(older);
  table.delay(200);
  const before = table.writes.length;
  await use(player, toad, [4, 5, 6], [ghoul]);
  await table.idle();
  expect(await wounds(player, ghoul)).toEqual([4]);
  expect(table.writes.slice(before).filter(({ kind }) => kind === "Actor")).toHaveLength(2);

  await table.leave(newer);
  await use(player, toad, [2, 5, 6], [ghoul]);
  expect(await wounds(player, ghoul)).toEqual([4, 2]);
});

test("a third wound gives one status and one prompt, and undo takes both away @generations", async ({ table }) => {
  const [gm, owner, bystander] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const { toad } = await toadAndGhoul(gm);
  const brute = await createActor(gm, { type: "monster", system: { hd: 3 }, items: ["toads-gear/musket"] });
  for (const face of [1, 2, 3]) await use(gm, brute, [face, 6, 6], [toad]);
  await table.idle();
  expect(await read(bystander, toad, "statuses")).toEqual(["unconscious"]);
  expect(await read(bystander, toad, "effects.size")).toBe(1);
  await expect(owner.locator("#chat").getByRole("button", { name: /Death/ })).toHaveCount(1);
  await expect(bystander.locator("#chat").getByRole("button", { name: /Death/ })).toHaveCount(0);

  await button(gm, "Undo").click();
  await expect.poll(() => read(owner, toad, "statuses")).toEqual([]);
  await expect(owner.locator("#chat").getByRole("button", { name: /Death/ })).toHaveCount(0);
});

test("with no GM a player's own rows apply and the rest wait, and a GM who drops out repeats nothing", async ({
  table,
}) => {
  let gm = await table.join("gm");
  const player = await table.join("player1");
  const { toad, ghoul } = await toadAndGhoul(gm);
  await table.leave(gm);
  const id = await use(player, toad, [4, 5, 6], [ghoul]);
  expect(await read(player, toad, "system.skills.hurt.ticked")).toBe(true);
  expect(await wounds(player, ghoul)).toEqual([]);
  expect(await notifications(player)).toEqual([expect.stringContaining("A GM must be online")]);
  await expect(lastCard(player)).toContainText("Waiting for the GM");

  gm = await table.join("gm");
  table.delay(400);
  const interrupted = call(player, id, "apply");
  await player.waitForTimeout(500);
  await gm.close();
  await interrupted;
  table.delay(0);
  await table.join("gm");
  await call(player, id, "apply");
  expect(await wounds(player, ghoul)).toEqual([4]);
});

test("a card keeps its target, and its word when its weapon is deleted, but a deleted target changes nothing", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const { dog, guard } = await dogAndGuard(gm);
  const [a, b] = [await placeToken(gm, guard, { name: "A" }), await placeToken(gm, guard, { name: "B", x: 500 })];
  await control(gm, await placeToken(gm, dog, { x: 900 }));
  await setApproval(gm, true);
  await target(gm, [a]);
  await use(gm, dog, [15, 3]);
  await target(gm, [b]);
  await button(gm, "Apply to A").click();
  await expect.poll(() => hp(gm, a)).toBe(5);
  expect([await hp(gm, b), await hp(gm, guard), await hp(gm, dog)]).toEqual([8, 8, 8]);

  const doomed = await npc(gm, "Doomed");
  const [atDoomed, atB] = [await use(gm, dog, [15, 3], [doomed]), await use(gm, dog, [15, 3], [b])];
  await remove(gm, doomed);
  await remove(gm, await gm.evaluate((uuid) => fromUuidSync(uuid).items.contents[0].uuid, dog));
  const before = table.writes.length;
  expect(await call(gm, atDoomed, "apply")).toBe(false);
  expect(await notifications(gm)).toEqual([expect.stringContaining("deleted")]);
  expect(table.writes).toHaveLength(before);
  expect([await call(gm, atB, "apply"), await hp(gm, b)]).toEqual([true, 5]);
});

test("a target chosen afterwards is judged before the wound is doubled", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const { toad } = await toadAndGhoul(gm, "pickaxe");
  for (const [name, threshold, expected] of [
    ["Light", 3, [8]],
    ["Heavy", 6, []],
  ]) {
    const monster = await createActor(gm, { type: "monster", name, system: { threshold } });
    await use(player, toad, [4, 5, 6], []);
    await table.idle();
    await button(gm, "Choose a target").click();
    await gm.locator(".dt-picker").getByRole("searchbox").fill(name.toUpperCase());
    await gm.locator(".dt-picker .dt-list").getByRole("button").click();
    await expect(lastCard(player)).toContainText(name);
    await table.idle();
    expect(await wounds(player, monster)).toEqual(expected);
  }
});

test("results wait for 3D dice, but not for ever, nor for dice that are not shown", async ({ table }) => {
  const gm = await table.join("gm");
  const { toad, ghoul } = await toadAndGhoul(gm);
  await gm.evaluate(() => {
    game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise((resolve) => (globalThis.land = resolve)) };
    globalThis.animating = Hooks.on("createChatMessage", (message) => void (message._dice3danimating = true));
  });
  const rolling = use(gm, toad, [4, 5, 6], [ghoul]);
  await expect(lastCard(gm)).toContainText("Waiting");
  expect([await wounds(gm, ghoul), await read(gm, toad, "system.skills.hurt.ticked")]).toEqual([[], false]);
  await gm.evaluate("land()");
  await rolling;
  expect(await wounds(gm, ghoul)).toEqual([4]);

  await use(gm, toad, [2, 5, 6], [ghoul]);
  expect(await wounds(gm, ghoul)).toEqual([4, 2]);

  await gm.evaluate(() => {
    Hooks.off("createChatMessage", globalThis.animating);
    globalThis.land = null;
  });
  await use(gm, toad, [1, 5, 6], [ghoul]);
  expect([await wounds(gm, ghoul), await gm.evaluate("land")]).toEqual([[4, 2, 1], null]);
});

test("a card older than the receipts is settled, and cannot be applied again", async ({ table }) => {
  const gm = await table.join("gm");
  const { dog, guard } = await dogAndGuard(gm, { system: { hp: { value: 100, max: 100 } } });
  const first = await use(gm, dog, [15, 1], [guard]);
  for (let hit = 0; hit < 50; hit++) await use(gm, dog, [15, 1], [guard]);
  await call(gm, first, "apply");
  expect(await call(gm, first, "undo")).toBe(false);
  expect(await hp(gm, guard)).toBe(49);
  const drawn = await gm.evaluate(
    async (id) => (await game.messages.get(id).renderHTML()).querySelector(".dt-card").outerHTML,
    first,
  );
  expect(drawn).toContain("Settled");
  expect(drawn).not.toContain("<button");
});

test("an actor who is created already down is marked so", async ({ table }) => {
  const gm = await table.join("gm");
  const dog = await createActor(gm, { type: "dog", system: { hp: { value: 0 } } });
  await expect.poll(() => read(gm, dog, "statuses")).toEqual(["unconscious"]);
});
