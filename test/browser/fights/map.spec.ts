import {
  button,
  createActor,
  expect,
  lastCard,
  notifications,
  openTab,
  placeToken,
  press,
  read,
  test,
} from "../support";
import { createScene, dropActor, openHud, selectTokens, targetTokens, tokenOf } from "../support/map";
import { add, names, row, sitDown, tracker } from "./tracker";

const toad = (gm, name = "Ann", weapon = "spear") =>
  createActor(gm, {
    type: "toad",
    name,
    owner: "player1",
    system: { skills: { hurt: { value: 3 } } },
    items: [{ from: `toads-gear/${weapon}`, system: { equipped: true } }],
  });
const monster = (gm, name) => createActor(gm, { type: "monster", name, ownership: { default: 1 }, system: { hd: 3 } });
const at = (column, more = {}) => ({ x: 100 * column, y: 300, ...more });
const tokenRows = (page) => page.evaluate(() => game.combat.combatants.map(({ token }) => token?.name ?? null).sort());
const lit = (page) => tracker(page).locator(".targeted .dt-fighter-name");

/** Attacks with the actor's weapon, and names those at whom the card is aimed. */
async function attack(table, page, uuid) {
  const aimed = await page.evaluate(async (uuid) => {
    preview.queueDice([3, 3, 2]);
    const card = await fromUuidSync(uuid).items.contents[0].use();
    return card.system.targets.map((target) => fromUuidSync(target)).map(({ token, name }) => token?.name ?? name);
  }, uuid);
  await table.idle();
  return aimed;
}

test("adding an actor uses its tokens, and a character never has two rows @generations", async ({ table }) => {
  const [gm, player] = await sitDown(table, "gm", "player1");
  await createScene(gm);
  const [ann, bo, ghoul] = [await toad(gm), await toad(gm, "Bo"), await monster(gm, "Ghoul")];
  await placeToken(gm, ann, at(3));
  await placeToken(gm, ghoul, at(5, { name: "Lurker", hidden: true }));
  await placeToken(gm, ghoul, at(6, { name: "Snapper" }));
  await add(table, gm, ann, bo, ghoul);
  expect(await tokenRows(gm)).toEqual(["Ann", "Lurker", "Snapper", null]);
  await expect(names(player)).toHaveText(["Ann", "Bo", "Snapper"]);

  await test.step("a token placed later takes its row", async () => {
    await dropActor(gm, bo, [3, 5]);
    await table.idle();
    expect(await tokenRows(gm)).toEqual(["Ann", "Bo", "Lurker", "Snapper"]);
  });

  await test.step("the row follows to another scene, and the HUD moves it to another token", async () => {
    const rowId = () => gm.evaluate(() => game.combat.combatants.find(({ name }) => name === "Ann").id);
    const before = await rowId();
    await createScene(gm, { name: "Cellar" });
    await placeToken(gm, ann, at(4));
    await table.idle();
    const seat = () => gm.evaluate((id) => game.combat.combatants.get(id).token.uuid, before);
    const [first, second] = await gm.evaluate(async () => {
      const { tokens } = game.scenes.active;
      const twin = { ...tokens.contents[0].toObject(), x: 700 };
      await game.scenes.active.createEmbeddedDocuments("Token", [twin]);
      return tokens.map(({ uuid }) => uuid);
    });
    await table.idle();
    expect(await seat()).toBe(first);
    await press(table, await openHud(player, second), "Toggle combat");
    expect(await seat()).toBe(second);
    expect(await tokenRows(gm)).toEqual(["Ann", "Bo", "Lurker", "Snapper"]);
    expect(await rowId()).toBe(before);
    expect(await gm.evaluate((id) => game.combat.combatants.get(id).token.parent.name, before)).toBe("Cellar");
    await add(table, gm, ann);
    expect(await notifications(gm)).toContain("Ann can join a fight only once.");
  });

  await test.step("revealing a token reveals its row", async () => {
    await gm.evaluate(
      async () => void (await game.scenes.getName("Field").tokens.getName("Lurker").update({ hidden: false })),
    );
    await expect(names(player)).toHaveText(["Ann", "Bo", "Lurker", "Snapper"]);
  });
});

test("an unlinked monster's base actor never takes the harm", async ({ table }) => {
  const [gm] = await sitDown(table, "gm");
  await createScene(gm);
  const [ann, ghoul, rat] = [await toad(gm), await monster(gm, "Ghoul"), await monster(gm, "Rat")];
  await placeToken(gm, rat, at(5, { name: "Nibbler" }));
  await add(table, gm, ann, ghoul);
  await expect(names(gm)).toHaveText(["Ann", "Ghoul 1"]);

  await attack(table, gm, ann);
  await openTab(gm, "chat");
  await press(table, lastCard(gm), /target/i);
  await expect(gm.locator(".dt-picker strong")).toHaveText(["Ann", "Ghoul 1", "Nibbler"]);
  await press(table, gm.locator(".dt-picker"), "Ghoul 1");
  await openTab(gm, "combat");
  await expect(row(gm, "Ghoul 1")).toContainText("1 wound");

  // Another module may add a row with no token.
  await gm.evaluate(async (uuid) => {
    await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: fromUuidSync(uuid).id }]);
  }, rat);
  await press(table, row(gm, "Nibbler"), "Target Nibbler");
  expect(await attack(table, gm, ann)).toEqual(["Nibbler"]);
  await expect(row(gm, "Nibbler")).toContainText("1 wound");
  for (const base of [ghoul, rat]) expect(await read(gm, base, "system.woundList")).toEqual([]);
});

test("rows select, pan to and light up with their tokens @generations", async ({ table }) => {
  const [gm, player] = await sitDown(table, "gm", "player1");
  await createScene(gm);
  const ann = await placeToken(gm, await toad(gm), at(4));
  const rat = await placeToken(gm, await monster(gm, "Rat"), at(6, { name: "Rat" }));
  await add(table, gm, ann, rat);
  const middle = (page) => page.evaluate(() => canvas.stage.pivot.x);

  await row(gm, "Rat").hover();
  await expect(await tokenOf(gm, rat)).toHaveClass(/hover/);
  await row(gm, "Rat").click({ position: { x: 140, y: 12 } });
  await expect(await tokenOf(gm, rat)).toHaveClass(/controlled/);
  expect(await middle(gm)).toBe(650);

  await (await tokenOf(gm, ann)).hover();
  await expect(tracker(gm).locator(".hover .dt-fighter-name")).toHaveText(["Ann"]);
  await selectTokens(gm, ann);
  await expect(tracker(gm).locator(".controlled .dt-fighter-name")).toHaveText(["Ann"]);

  await button(row(player, "Rat"), "Show Rat on the map").press("Enter");
  await expect.poll(() => middle(player)).toBe(650);
  await expect(await tokenOf(player, rat)).not.toHaveClass(/controlled/);
});

test("the tracker and the map show one set of targets @generations", async ({ table }) => {
  const [gm, player] = await sitDown(table, "gm", "player1");
  await createScene(gm);
  const [ann, rat] = [await toad(gm, "Ann", "doppelhander"), await monster(gm, "Rat")];
  const [a, b] = [await placeToken(gm, rat, at(4, { name: "A" })), await placeToken(gm, rat, at(7, { name: "B" }))];
  await add(table, gm, ann, rat, await monster(gm, "Imp"));
  const onMap = () => player.evaluate(() => [...game.user.targets].map(({ name }) => name));
  const expectTargets = async (rows, tokens) => {
    await expect(lit(player)).toHaveText(rows);
    expect(await onMap()).toEqual(tokens);
  };

  await targetTokens(player, a);
  await expectTargets(["A"], ["A"]);
  await press(table, row(player, "B"), "Target B");
  await expectTargets(["B"], ["B"]);
  expect(await attack(table, player, ann)).toEqual(["B"]);
  await press(table, row(player, "Imp 1"), "Target Imp 1");
  await expectTargets(["Imp 1"], []);
  await button(row(player, "A"), "Target A").click({ modifiers: ["Shift"] });
  await expectTargets(["A", "Imp 1"], ["A"]);
  expect(await attack(table, player, ann)).toEqual(["Imp 1", "A"]);
  await targetTokens(player, b);
  await expectTargets(["B"], ["B"]);

  await test.step("a target that is hidden or removed is let go", async () => {
    await press(table, await openHud(gm, b), "Hide");
    await expectTargets([], []);
    await press(table, row(player, "A"), "Target A");
    await press(table, row(gm, "A"), "Remove A");
    await expectTargets([], []);
    await press(table, row(player, "Imp 1"), "Target Imp 1");
    await press(table, row(gm, "Imp 1"), "Hide Imp 1");
    expect(await attack(table, player, ann)).toEqual([]);
    await press(table, row(gm, "Imp 1"), "Hide Imp 1");
    await expect(names(player)).toContainText(["Imp 1"]);
    await expectTargets([], []);
  });
});

test("a fault on the map does not stop a pick or its attack", async ({ table }) => {
  const [gm] = await sitDown(table, "gm");
  await createScene(gm);
  const ann = await toad(gm);
  await add(table, gm, ann, await placeToken(gm, await monster(gm, "Rat"), at(4, { name: "Rat" })));
  await gm.evaluate(() => {
    canvas.tokens.placeables[0].setTarget = () => {
      throw new Error("The map is broken.");
    };
  });
  await press(table, row(gm, "Rat"), "Target Rat");
  expect(await attack(table, gm, ann)).toEqual(["Rat"]);
  await expect(row(gm, "Rat")).toContainText("1 wound");
});

test("spread reaches neither flyers nor other floors @generations", async ({ table, generation }) => {
  const [gm] = await sitDown(table, "gm");
  const [ground, attic] = ["defaultLevel0000", "atticLevel000000"];
  const levels = [ground, attic].map((_id) => ({ _id, name: _id }));
  await createScene(gm, { grid: { distance: 5 }, ...(generation === 14 && { levels, initialLevel: ground }) });
  const [ann, rat] = [await toad(gm, "Ann", "doppelhander"), await monster(gm, "Rat")];
  const main = await placeToken(gm, rat, at(4, { name: "Main" }));
  await placeToken(gm, rat, at(5, { name: "On a crate", elevation: 5 }));
  await placeToken(gm, rat, at(3, { name: "Flying", elevation: 10 }));
  if (generation === 14) await placeToken(gm, rat, at(5, { name: "Upstairs", level: attic }));
  await targetTokens(gm, main);
  expect(await attack(table, gm, ann)).toEqual(["Main", "On a crate"]);
});
