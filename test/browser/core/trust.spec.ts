import { randomUUID } from "node:crypto";
import { createActor, expect, lastCard, notifications, test, userId } from "../support";
import { call, dogAndGuard, hp, npc, setApproval, toadAndGhoul, use } from "./arena";

function edit(page, id, changes) {
  return page.evaluate(async ({ id, changes }) => void (await game.messages.get(id).update(changes)), { id, changes });
}

async function send(table, page, name, data) {
  await page.evaluate((packet) => game.socket.emit("system.dogs-and-toads", packet), {
    type: "request",
    id: randomUUID(),
    name,
    data,
    userId: userId("gm"),
  });
  await table.idle();
}

test("editing a card neither borrows an actor nor changes what it does", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const { dog, guard } = await dogAndGuard(gm);
  const captain = await npc(gm, "Captain");
  await setApproval(gm, true);
  const [borrowed, inflated, mangled] = [
    await use(player, dog, [15, 3], [guard]),
    await use(player, dog, [15, 3], [guard]),
    await use(player, dog, [15, 3], [guard]),
  ];
  await setApproval(gm, false);

  await edit(player, borrowed, { "system.actor": captain, "system.item": "" });
  expect([await call(player, borrowed, "apply"), await hp(gm, guard)]).toEqual([false, 8]);
  // What the writer filed at the roll is all that the card can do.
  expect([await call(gm, borrowed, "apply"), await hp(gm, guard)]).toEqual([true, 5]);
  await call(gm, borrowed, "undo");

  const [row] = await player.evaluate((id) => game.messages.get(id).system.outcome.rows, inflated);
  const changes = [{ kind: "set", holder: captain, path: "hp.value", to: -99 }];
  await edit(player, inflated, { "system.outcome.rows": [{ ...row, changes, holders: [captain], born: [] }] });
  await call(player, inflated, "apply");
  expect([await hp(gm, guard), await hp(gm, captain)]).toEqual([5, 8]);

  await edit(player, inflated, { rolls: [] });
  expect(await call(player, inflated, "undo")).toBe(false);
  expect(await hp(gm, guard)).toBe(5);

  await edit(player, mangled, { "system.outcome.title": { key: "<img src=x>", slots: {} } });
  await expect(lastCard(gm).locator("img[src=x]")).toHaveCount(0);
  await edit(player, mangled, { "system.outcome.rows": 7 });
  await expect(lastCard(gm)).toContainText("cannot be read");
  expect(await call(player, mangled, "apply")).toBe(false);
});

test("made-up requests change nothing", async ({ table }) => {
  const [gm, owner, stranger] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const { dog, guard } = await dogAndGuard(gm);
  const [applied, open] = [await use(owner, dog, [15, 3], [guard]), await use(owner, dog, [15, 3], [])];
  const before = table.writes.length;
  await send(table, stranger, "undo", { card: applied });
  await send(table, stranger, "target", { card: open, targets: [dog] });
  await send(table, stranger, "start", { card: open });
  await send(table, owner, "target", { card: applied, targets: [dog] });
  await send(table, owner, "choose", { card: open, row: "x", value: "y" });
  await send(table, owner, "update", { uuid: guard, changes: { "system.hp.value": 0 } });
  for (const data of [null, 7, {}, { card: {} }, { card: "x".repeat(9999) }]) await send(table, owner, "apply", data);
  expect(table.writes).toHaveLength(before);
  await send(table, owner, "target", { card: open, targets: [guard] });
  await expect.poll(() => hp(gm, guard)).toBe(2);
});

test("actions are refused across games and for actors that are not yours", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const { dog } = await dogAndGuard(gm);
  const { ghoul } = await toadAndGhoul(gm);
  const other = await createActor(gm, { type: "dog", name: "Moss", owner: "player2", items: ["dogs-equipment/sword"] });
  expect([await use(player, dog, [], [ghoul]), await use(player, other, [], [dog])]).toEqual([undefined, undefined]);
  await player.evaluate(
    (uuid) => fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: "Chalk", type: "gear" }]),
    dog,
  );
  expect(await notifications(player)).toEqual([
    expect.stringMatching(/Ghoul.*other game/),
    "You do not own Moss.",
    expect.stringMatching(/Chalk.*other game/),
  ]);
  expect(await player.evaluate((uuid) => [game.messages.size, fromUuidSync(uuid).items.size], dog)).toEqual([0, 1]);
});
