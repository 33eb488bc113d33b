import {
  button,
  createActor,
  dropDocument,
  expect,
  lastCard,
  notifications,
  openSheet,
  openTab,
  press,
  packUuid,
  placeToken,
  queueDice,
  read,
  test,
  update,
} from "../support";
import { call, cardsOf, endTurns, enlist, expectOrder, row, sitDown, tracker } from "./tracker";

const toad = (gm, name, owner, weapon) =>
  createActor(gm, {
    type: "toad",
    name,
    owner,
    system: { skills: { hurt: { value: 3 }, recover: { value: 3 }, flee: { value: 3 } } },
    items: [{ from: `toads-gear/${weapon}`, system: { equipped: true } }],
  });
const monster = (gm, name, system = {}) => createActor(gm, { type: "monster", name, system: { hd: 3, ...system } });

async function onCard(table, page, name, faces = []) {
  await openTab(page, "chat");
  await press(table, lastCard(page), name, faces);
  await openTab(page, "combat");
}

test("a fight with no tokens runs by clicks, from adding copies to the free Recover @long", async ({ table }) => {
  const [gm, ann, bo] = await sitDown(table, "gm", "player1", "player2");
  const annId = await toad(gm, "Ann", "player1", "spear");
  await toad(gm, "Bo", "player2", "musket");
  const ghoul = await monster(gm, "Ghoul", { kind: "weak", morale: 7, wounds: { old: { value: 2 } } });

  await press(table, tracker(gm), "Add to fight");
  await press(table, gm.locator(".dt-picker"), /The party/);
  await press(table, gm.locator(".dt-picker"), "Done");
  const sheet = await openSheet(gm, ghoul);
  await button(sheet, "Add to fight").click();
  await gm.getByLabel("How many").fill("4");
  await press(table, gm.locator(".dialog"), "Add to fight");
  await gm.evaluate((uuid) => fromUuidSync(uuid).sheet.close(), ghoul);
  await press(table, tracker(gm), "Begin the fight");
  await expectOrder(ann, 1, "Bo, Ann, Ghoul 1, Ghoul 2, Ghoul 3, Ghoul 4");

  await test.step("players set their own intents, and wait for the GM's die", async () => {
    await expect(button(row(ann, "Bo"), "Flee")).toHaveCount(0);
    await press(table, row(gm, "Ghoul 4"), /^Move$/);
    await call(table, ann, "rollInitiative", []);
    expect(await notifications(ann)).toEqual(["The GM rolls initiative, once everyone has declared."]);
    await press(table, tracker(gm), "Roll initiative", [3]);
    await expectOrder(bo, 1, "*Ghoul 4, Ghoul 1, Ghoul 2, Ghoul 3, Bo, Ann");
    await expect(tracker(bo).locator(".dt-fight-heading")).toHaveText([
      "Monsters · Move",
      "Monsters · Melee",
      "Toads · Missile",
      "Toads · Melee",
    ]);
  });

  await test.step("targets are picked in the tracker, and each copy has its own wounds", async () => {
    await endTurns(table, gm);
    await press(table, row(gm, "Ann"), "Target Ann");
    await press(table, row(gm, "Ghoul 1"), "Attack", [2, 6, 6]);
    await press(table, row(gm, "Ghoul 1"), "Attack", [1, 6, 6]);
    await endTurns(table, gm, 3);
    await press(table, row(bo, "Ghoul 1"), "Target Ghoul 1");
    await press(table, row(bo, "Bo"), "Attack: Musket", [3, 3, 6]);
    await expect(row(ann, "Ghoul 1")).toContainText("dead");
    await expect(row(ann, "Ghoul 2")).not.toContainText("wound");
    await expect(button(tracker(ann), "End turn")).toHaveCount(0);
    await endTurns(table, bo);
    await endTurns(table, ann);
    await expect(tracker(ann).getByRole("status")).toContainText("Monsters: 3 of 4 fighting. Ghoul 1 (dead).");
    await expect(tracker(ann).getByRole("status")).toContainText("Toads: 2 of 2 fighting. Ann (2 wounds).");
  });

  await test.step("morale says why it is due, and checks the group on one card that can be undone", async () => {
    await press(table, tracker(gm), "Next round");
    await expect(tracker(gm)).toContainText("One of the group has been killed.");
    await expect(button(tracker(ann), "Check morale")).toHaveCount(0);
    // Ghoul 2 breaks and flees, Ghoul 3 breaks and surrenders, and Ghoul 4 equals its ML.
    await press(table, tracker(gm), "Check morale", [4, 4, 3, 6, 6, 4, 3, 4]);
    await expect(lastCard(gm)).toContainText("Ghoul 4 holds (7 against ML 7)");
    await expect(lastCard(ann)).not.toContainText("ML");
    await expect(row(ann, "Ghoul 2")).toContainText("Flee");
    await expect(row(ann, "Ghoul 3")).toContainText("surrendered");
    await expect(button(tracker(gm), "Check morale")).toHaveCount(0);
    await onCard(table, gm, /^\W*Undo$/);
    await expect(row(ann, "Ghoul 3")).not.toContainText("surrendered");
    await onCard(table, gm, "Re-apply");
  });

  await test.step("Recover and flight come in their phases", async () => {
    await press(table, row(ann, "Ann"), "Recover");
    await press(table, row(bo, "Bo"), "Flee");
    await press(table, tracker(gm), "Roll initiative", [4]);
    await expectOrder(gm, 2, "*Ann, Bo, Ghoul 4, Ghoul 2, Ghoul 1, Ghoul 3");
    await press(table, row(ann, "Ann"), /^Recover from .*1,/, [1]);
    await endTurns(table, ann);
    await press(table, row(bo, "Bo"), /^Test Flee/, [6, 5, 4]);
    await expect(row(gm, "Bo")).not.toContainText("fled");
    await endTurns(table, gm, 2);
    await press(table, row(gm, "Ghoul 2"), /^Test Flee/, [6, 5, 3]);
    await expect(row(bo, "Ghoul 2")).toContainText("fled");
    await endTurns(table, gm);
    await expect(button(tracker(gm), "Next round")).toBeVisible();
  });

  await press(table, tracker(gm), "End the fight");
  await press(table, gm.locator(".dialog"), "Yes");
  await onCard(table, ann, /Recover from/, [2, 6]);
  expect(await read(gm, annId, "system.woundList")).toEqual([]);
  await press(table, await openTab(gm, "chat"), "Delete the copies (4)");
  expect(await gm.evaluate(() => game.actors.map(({ name }) => name).sort())).toEqual(["Ann", "Bo", "Ghoul"]);
});

test("initiative is rolled once a round, and the round opens on the first living winner", async ({ table }) => {
  const [gm] = await sitDown(table, "gm");
  await gm.evaluate(() => game.settings.set("core", "combatTrackerConfig", { skipDefeated: true }));
  const rat = await monster(gm, "Rat");
  const rats = [await placeToken(gm, rat, { name: "Rat A" }), await placeToken(gm, rat, { name: "Rat B" })];
  await enlist(table, gm, [await toad(gm, "Ann", "player1", "spear"), ...rats]);
  await call(table, gm, "startCombat");
  await queueDice(gm, [6]);
  const before = table.writes.length;
  await call(table, gm, "rollAll");
  expect(table.writes.slice(before).map(({ kind }) => kind)).toEqual(["ChatMessage", "Combat"]);
  await endTurns(table, gm);
  await press(table, tracker(gm), "Back a turn");
  await call(table, gm, "rollNPC");
  await expectOrder(gm, 1, "*Ann, Rat A, Rat B");

  await dropDocument(tracker(gm).locator(".dt-fight"), packUuid("toads-actors/gully-leech"));
  await press(table, gm.locator(".dialog"), "Add to fight");
  const leech = await gm.evaluate(() => game.combat.turns.at(-1).name);
  await expectOrder(gm, 1, `*Ann, Rat A, Rat B, ${leech}`);
  await press(table, row(gm, "Rat A"), "Mark Rat A defeated");
  await press(table, tracker(gm), "Skip the rest of the round");
  await queueDice(gm, [1]);
  await call(table, gm, "nextTurn");
  await expectOrder(gm, 2, `Rat A, *Rat B, ${leech}, Ann`);

  await press(table, tracker(gm), "Back a turn");
  await expectOrder(gm, 1, `Ann, Rat A, Rat B, *${leech}`);
  await call(table, gm, "nextRound");
  await expectOrder(gm, 2, `Rat A, *Rat B, ${leech}, Ann`);
  expect(await cardsOf(gm, "initiative")).toBe(2);

  for (const name of ["Ann", "Rat B", leech]) await press(table, row(gm, name), `Mark ${name} defeated`);
  await endTurns(table, gm);
  await press(table, tracker(gm), "Next round");
  await press(table, tracker(gm), "Roll initiative", [1]);
  await expectOrder(gm, 3, `Rat A, Rat B, ${leech}, Ann`);
  await press(table, row(gm, "Ann"), "Mark Ann defeated");
  await expectOrder(gm, 3, `Rat A, Rat B, ${leech}, *Ann`);
});

test("morale counts mended and removed monsters, and three GM tabs make one check @long", async ({ table }) => {
  const [oldTab, gm, assistant] = await sitDown(table, "gm", "gm", "assistant");
  const ann = await toad(gm, "Ann", "player1", "spear");
  await enlist(table, gm, [ann, await monster(gm, "Imp", { morale: 12 }), await monster(gm, "Orc", { morale: 12 })]);
  await press(table, tracker(assistant), "Begin the fight");
  await press(table, row(gm, "Imp"), "Recover");
  await press(table, tracker(gm), "Roll initiative", [6]);
  const strike = () => press(table, row(gm, "Ann"), "Attack: Spear", [1, 6, 6]);
  await press(table, row(gm, "Orc"), "Target Orc");
  await strike();
  await press(table, row(gm, "Imp"), "Target Imp");
  await strike();
  await strike();
  await onCard(table, gm, /^\W*Undo$/);
  await endTurns(table, gm);
  await press(table, row(gm, "Imp"), /^Recover from/, [1, 1]);
  await press(table, row(gm, "Orc"), "Remove Orc");
  await press(table, tracker(gm), "Skip the rest of the round");
  await expect(tracker(gm)).toContainText("Fight or flee?");
  await expect(button(tracker(gm), "Check morale")).toHaveCount(0);

  await enlist(table, gm, [await monster(gm, "Latecomer", { morale: 12 })]);
  await press(table, tracker(gm), "Roll initiative", [6]);
  await strike();
  await press(table, tracker(gm), "Skip the rest of the round");
  await expect(tracker(assistant)).toContainText("The group has taken 3 wounds, more than the 2 it began with.");

  const tabs = [oldTab, gm, assistant];
  for (const name of ["Check morale", "Roll initiative"]) {
    const buttons = await Promise.all(tabs.map((page) => button(tracker(page), name).elementHandle()));
    table.delay(200);
    await Promise.all(buttons.map((each) => each.dispatchEvent("click")));
    await table.idle();
    table.delay(0);
  }
  await expect.poll(() => cardsOf(gm, "initiative")).toBe(3);
  expect(await cardsOf(gm, "morale")).toBe(1);
  expect(await gm.evaluate(() => game.combat.turn)).toBe(0);
});

test("a boss that was down gets up when the fight ends, with no free Recover", async ({ table }) => {
  const [gm] = await sitDown(table, "gm");
  const boss = await monster(gm, "Moth King", { kind: "boss" });
  await enlist(table, gm, [boss, await toad(gm, "Mirren", "player1", "spear")]);
  await call(table, gm, "startCombat");
  await queueDice(gm, [6]);
  await call(table, gm, "rollAll");
  const fight = await gm.evaluate(() => game.combat.id);
  await update(gm, boss, { "system.down": true, "system.wounds.bite": { value: 2, fight } });
  await call(table, gm, "delete");
  await expect.poll(() => read(gm, boss, "statuses")).toEqual([]);
  const chat = await openTab(gm, "chat");
  await expect(lastCard(gm)).toContainText("Moth King");
  await expect(button(lastCard(gm), /Recover/)).toHaveCount(0);
  await expect(chat.locator('[data-row="first"]')).toContainText("Fight over");
});
