import {
  button,
  createActor,
  drag,
  expect,
  lastCard,
  notifications,
  openSheet,
  openTab,
  press,
  read,
  test,
} from "../support";
import { call, cardsOf, endTurns, enlist, expectOrder, row, sitDown, tracker } from "./tracker";

const npc = (gm, name, snails, dex = 10) =>
  createActor(gm, { type: "npc", name, system: { snails, attributes: { dex: { value: dex } } } });
const dog = (gm, name, items) =>
  createActor(gm, { type: "dog", name, owner: "player1", system: { level: 2, hp: { value: 20, max: 20 } }, items });
const worn = (slug, equipped = true) => ({ from: `dogs-equipment/${slug}`, system: { equipped } });

/** Clicks a button on an actor's sheet, and closes the sheet. */
async function onSheet(table, page, uuid, name, faces = []) {
  await press(table, await openSheet(page, uuid), name, faces);
  await page.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), uuid);
}

test("fewest snails act first, and reordering in mid-round costs nobody a turn @long", async ({ table }) => {
  const [gm, player] = await sitDown(table, "gm", "player1");
  const kit = [worn("medium-armour"), worn("heavy-armour", false), "dogs-skills/swift", "dogs-skills/haste"];
  const rex = await dog(gm, "Rex", kit);
  await enlist(table, gm, [await npc(gm, "Ox", 4), rex, await npc(gm, "Ant", 0), await npc(gm, "Bat", 0, 14)]);
  await call(table, gm, "rollAll");
  await press(table, tracker(gm), "Begin the fight");
  await table.reload(player);
  await openTab(player, "combat");
  await expectOrder(player, 1, "*Bat, Ant, Rex, Ox");
  await expect(row(player, "Rex").locator(".dt-fighter-badge .dt-note")).toHaveAttribute(
    "data-tooltip-text",
    /Snails 3, from Medium armour.*DEX 10/i,
  );
  await expect(row(player, "Ox")).not.toContainText("HP");

  await test.step("the GM overrides the tie by keyboard, in one write", async () => {
    const before = table.writes.length;
    const grip = button(row(gm, "Bat"), /^Reorder/);
    await grip.press("ArrowDown");
    await expectOrder(player, 1, "*Ant, Bat, Rex, Ox");
    await expect(grip).toBeFocused();
    expect(table.writes.slice(before).map(({ kind }) => kind)).toEqual(["Combat"]);
  });

  await test.step("Swift leads an unopened round, and in mid-round leads those yet to act", async () => {
    await onSheet(table, player, rex, "Use Swift");
    await expectOrder(gm, 1, "*Rex, Ant, Bat, Ox");
    await openTab(player, "chat");
    await press(table, lastCard(player), /^\W*Undo$/);
    await openTab(player, "combat");
    await expectOrder(gm, 1, "*Ant, Bat, Rex, Ox");
    await call(table, player, "nextTurn");
    expect(await notifications(player)).toEqual(["You can only end your own turn."]);
    await endTurns(table, gm);
    await drag(row(gm, "Ox").locator(".dt-grip"), row(gm, "Ant"));
    await expectOrder(player, 1, "Ant, *Bat, Ox, Rex");
    await onSheet(table, player, rex, "Use Swift");
    await expectOrder(gm, 1, "Ant, *Bat, Rex, Ox");
  });

  await test.step("gear counts from the next round, and arrivals and departures keep the turn", async () => {
    await player.evaluate((uuid) => {
      const armour = fromUuidSync(uuid).items.find(({ system }) => system.slug === "heavy-armour");
      return armour.update({ "system.equipped": true });
    }, rex);
    await expect(row(gm, "Rex")).toContainText("3 → 5");
    await enlist(table, gm, [await npc(gm, "Cat", 0, 18)]);
    await press(table, row(gm, "Ant"), "Remove Ant");
    await expectOrder(player, 1, "*Bat, Rex, Cat, Ox");
    await endTurns(table, gm);
  });

  await test.step("Haste repeats the turn, and a double click ends one", async () => {
    await onSheet(table, player, rex, "Use Haste");
    table.delay(200);
    await button(tracker(player), "End turn").dblclick();
    await table.idle();
    table.delay(0);
    await expect(row(gm, "Rex")).toContainText("Turn 2 of 2");
    await expectOrder(gm, 1, "Bat, *Rex, Cat, Ox");
    await call(table, player, "nextTurn");
    await endTurns(table, gm, 2);
    await expectOrder(player, 2, "*Cat, Bat, Ox, Rex");
  });

  await test.step("another tracker may set an initiative or the turn", async () => {
    await call(table, gm, "setInitiative", await gm.evaluate(() => game.combat.turns[3].id), 3.5);
    await expectOrder(player, 2, "*Cat, Rex, Bat, Ox");
    await call(table, gm, "update", { turn: 2 });
    await call(table, gm, "resetAll");
    await expectOrder(player, 2, "Cat, Rex, *Bat, Ox");
    await call(table, player, "update", { turn: 1 });
    await expectOrder(player, 2, "Cat, Rex, *Bat, Ox");
  });

  await table.leave(gm);
  await call(table, player, "nextTurn");
  expect(await notifications(player)).toContain("A GM must be online to run a fight.");
});

test("timers count their bearer's own turns, and Berserk's damage falls once @long", async ({ table }) => {
  const [gm, player] = await sitDown(table, "gm", "player1", "assistant");
  const skills = ["curse", "berserk", "stun"].map((slug) => `dogs-skills/${slug}`);
  const rex = await dog(gm, "Rex", [worn("light-armour"), worn("crossbow"), ...skills]);
  await enlist(table, gm, [await npc(gm, "Ant", 0), rex, await npc(gm, "Ox", 5)]);
  await press(table, tracker(gm), "Begin the fight");
  await endTurns(table, gm);
  await expect(row(player, "Rex")).toContainText("Crossbow ×1, loaded");
  for (const name of ["Ant", "Ox"]) {
    await press(table, row(player, name), `Target ${name}`);
    await onSheet(table, player, rex, "Use Curse", [1]);
  }
  await onSheet(table, player, rex, "Use Berserk", [2]);

  const left = () =>
    tracker(gm)
      .locator(".dt-fighter")
      .evaluateAll((rows) =>
        rows.map((row) => {
          const turns = row.querySelector('[data-tooltip-text^="Turns left"]')?.textContent.match(/\d+/) ?? [];
          return [row.querySelector(".dt-fighter-name").textContent, ...turns].join(" ");
        }),
      );
  const expectLeft = (...counts) => expect.poll(left).toEqual(counts);
  await endTurns(table, player);
  await expectLeft("Ant 3", "Rex 2", "Ox 3");
  await endTurns(table, gm);
  await drag(row(gm, "Ox").locator(".dt-grip"), row(gm, "Ant"));
  await endTurns(table, gm, 3);
  await expectLeft("Ox 1", "Ant 2", "Rex 1");

  await endTurns(table, gm, 2);
  await expectLeft("Ox", "Ant 1", "Rex 1");
  await press(table, tracker(gm), "End turn", [3, 4]);
  await expect.poll(() => read(gm, rex, "system.hp.value")).toBe(13);
  for (let step = 0; step < 2; step++) await press(table, tracker(gm), "Back a turn");
  await endTurns(table, gm, 2);
  await expectLeft("Ox", "Ant 1", "Rex");
  await endTurns(table, gm, 2);
  await expectLeft("Ox", "Ant", "Rex");
  expect(await cardsOf(gm, "closingDamage")).toBe(1);

  await onSheet(table, player, rex, "Use Stun", [4]);
  await onSheet(table, player, rex, "Use Berserk", [6]);
  await endTurns(table, player);
  await expect(tracker(player).getByRole("status")).toContainText("Ox is stunned and loses this turn.");
  await press(table, tracker(gm), "End the fight");
  await press(table, gm.locator(".dialog"), "Yes", [1, 1]);
  await expect.poll(() => read(gm, rex, "system.hp.value")).toBe(11);
  expect(await gm.evaluate(() => [...game.actors.getName("Ox").statuses])).toEqual(["stunned"]);
});

test("a fight takes its rules from its combatants, and bears with those that have no actor", async ({ table }) => {
  const [gm, player] = await sitDown(table, "gm", "player1");
  const name = `O'Toad "<b>x</b>" & Søn`;
  await gm.evaluate(() => Combat.create({ active: true, combatants: [{ name: "Rockfall" }] }).then(() => {}));
  await press(table, tracker(gm), "Begin the fight");
  await expectOrder(player, 1, "*Rockfall");
  const thug = await npc(gm, name, 2);
  await enlist(table, gm, [thug]);
  await enlist(table, gm, [await createActor(gm, { type: "toad", name: "Ann" })]);
  expect(await notifications(gm)).toEqual(["Ann: that belongs to the other game."]);
  await expect(tracker(player)).toContainText("Fewest snails act first");
  await expectOrder(player, 1, `*${name}, Rockfall`);

  await press(table, row(gm, name), `Hide ${name}`);
  await expect(tracker(player).locator(".dt-fighter-name")).toHaveText(["Rockfall"]);
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => {}),
    thug,
  );
  await endTurns(table, gm, 2);
  expect(await gm.evaluate(() => game.combat.round)).toBe(2);
});
