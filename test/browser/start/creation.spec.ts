import { cards, expect, lastCard, notifications, openSheet, openTab, queueDice, test, userId } from "../support";
import { actors, AWKWARD, button, expectReadable } from "./windows";

const slugsOf = ({ items }) => items.map(({ system }) => system.slug);

test("a player who may not create actors makes and builds characters while a GM is online @long", async ({ table }) => {
  const player = await table.join("player1");
  const directory = await openTab(player, "actors");
  await button(directory, "Random toad").click();
  await expect.poll(() => notifications(player)).toEqual(["A GM must be online for you to make a character."]);

  const gm = await table.join("gm");
  await table.idle();
  await button(directory, "Random dog").dblclick();
  await player.locator(".sheet").waitFor();
  const [dog, ...others] = await actors(gm);
  expect(others).toEqual([]);
  expect(dog.ownership[userId("player1")]).toBe(3);
  expect(dog.system).toMatchObject({ level: 0, hp: { value: 8, max: 8 } });
  expect(dog.items.filter(({ type }) => type === "skill")).toHaveLength(3);
  expect(dog.items[0]).toMatchObject({ type: "weapon", system: { equipped: true } });
  expect(await player.evaluate("game.user.character.id")).toBe(dog._id);
  await player.keyboard.press("Escape");

  await test.step("the toad builder shows consequences, and holds out for the spread", async () => {
    await button(directory, "Build a toad").click();
    const builder = player.locator(".dt-builder.toads");
    const set = (group, name) => builder.getByRole("radiogroup", { name: group }).getByRole("radio", { name }).check();
    await builder.getByRole("textbox", { name: "Name" }).fill(AWKWARD);
    await builder.getByRole("textbox", { name: /Why I am/ }).fill("I owe the moon money.");
    for (const [skill, value] of Object.entries({ Hurt: "3", Seek: "3", Heal: "2", Flee: "2" }))
      await set(skill, value);
    await set("Weapon", /Pickaxe/);
    await set("Defence", /Heavy Furs/i);
    await set("Tool", /Chalk/);
    await expect(builder).toContainText("Pickaxe, with Hurt: wounds the unarmoured 88%");
    await expect(builder).toContainText("Threshold 6 against wounds");
    await expect(button(builder, "Create")).toBeDisabled();
    await expectReadable(builder);
    await set("Conceal", "2");
    await button(builder, "Create").click();
    await expect(builder).toHaveCount(0);

    const toad = (await actors(gm)).find(({ type }) => type === "toad");
    expect(toad).toMatchObject({ name: AWKWARD, system: { reason: "I owe the moon money." } });
    expect(toad.system.skills).toMatchObject({ hurt: { value: 3 }, conceal: { value: 2 }, persuade: { value: 1 } });
    expect(slugsOf(toad)).toEqual(["pickaxe", "heavy-furs", "chalk"]);
    const seen = await openSheet(await table.join("player2"), toad.uuid);
    expect(await seen.innerHTML()).not.toContain("moon money");
    await player.keyboard.press("Escape");
  });

  await test.step("the dog builder follows typed dice and the referee's settings", async () => {
    await gm.evaluate(() => game.settings.set("dogs-and-toads", "startingSkills", 2));
    await table.idle();
    await button(directory, "Build a dog").click();
    const builder = player.locator(".dt-builder.dogs");
    await builder.locator('[name="scores.dex"]').fill("19");
    await expect(builder.getByRole("status")).toHaveText('"DEX" must be a whole number from 3 to 18.');
    await queueDice(player, [1, 2, 3, 6, 6, 5]);
    await button(builder, "Roll 3d6 again").click();
    await expect(builder.locator('[name="scores.dex"]')).toHaveValue("17");
    // The random dog's dice, the builder's first, and this reroll.
    await expect(cards(gm).filter({ hasText: "Dice for a new dog" })).toHaveCount(3);
    await expect(lastCard(gm)).toContainText("STR 6, DEX 17,");
    for (const [name, value] of [
      ["scores.dex", "18"],
      ["purse", "11"],
    ])
      await builder.locator(`[name="${name}"]`).fill(value);
    for (const [name, value] of [
      ["weapon", "rapier"],
      ["body", "light"],
      ["shield", "none"],
    ]) {
      await builder.locator(`[name="${name}"][value="${value}"]`).check();
    }
    await expect(builder).toContainText("AC 14 = 10 + 2 light armour + 2 DEX");
    await expect(builder).toContainText("Rapier: +0 to hit, d6+6");
    await builder.getByRole("checkbox", { name: /^Dodge/ }).check();
    await expectReadable(builder);
    await builder.getByRole("searchbox").fill(" LUCK");
    await expect(builder.getByRole("checkbox")).toHaveCount(2);
    await builder.getByRole("checkbox", { name: /^Luck/ }).check();
    await button(builder, "Create").click();
    await expect(builder).toHaveCount(0);
    const built = (await actors(gm)).find(({ type, _id }) => type === "dog" && _id !== dog._id);
    expect(built.system).toMatchObject({ coins: 110, attributes: { dex: { value: 18 } } });
    expect(slugsOf(built)).toEqual(["rapier", "light-armour", "dodge", "luck"]);
  });

  await test.step("the GM's browser refuses choices that no builder would send", async () => {
    const scores = { str: 9, dex: 9, con: 9, wis: 9, cha: 9, int: 9 };
    const legal = {
      name: "Sly",
      scores,
      purse: 9,
      weapon: "axe",
      body: "none",
      shield: "none",
      skills: ["luck", "heal"],
    };
    const send = (choices, ticket) =>
      player.evaluate(
        (data) =>
          game.socket.emit("system.dogs-and-toads", {
            type: "request",
            id: foundry.utils.randomID(),
            name: "character",
            data,
          }),
        { game: "dogs", ticket, choices: { ...legal, ...choices } },
      );
    await send({ scores: { ...scores, str: 19 } }, "a");
    await send({ weapon: "ring-of-magic-dart" }, "b");
    await send({ skills: ["luck", "luck"] }, "c");
    await send({ name: "Twice", level: 9, system: { level: 9 } }, "d");
    await send({ name: "Twice" }, "d");
    await expect.poll(async () => (await actors(gm)).some(({ name }) => name === "Twice")).toBe(true);
    await table.idle();
    const all = await actors(gm);
    expect(all).toHaveLength(4);
    expect(all.find(({ name }) => name === "Twice").system.level).toBe(0);
  });
});

test("a GM makes opponents in two clicks, or from stat lines once every line can be read", async ({ table }) => {
  const gm = await table.join("gm");
  await button(await openTab(gm, "actors"), "Opponents").click();
  const window = gm.locator("#dt-opponents");
  await button(window, "Roll monsters").click();
  await expect.poll(async () => (await actors(gm)).length).toBe(1);
  const [{ system: rolled }] = await actors(gm);
  expect(rolled.morale).toBeGreaterThanOrEqual(rolled.hd * 2);
  expect(rolled.morale).toBeLessThanOrEqual(rolled.hd + 6);

  const npcs = window.getByRole("region", { name: "NPCs" });
  await npcs.getByLabel("Name").fill("Porter");
  await npcs.getByLabel("Level").fill("3");
  await npcs.getByLabel("Armour").selectOption("heavy");
  await npcs.getByLabel("How many").fill("101");
  await button(npcs, "Make NPCs").click();
  await expect.poll(() => notifications(gm)).toContain('"How many" must be a whole number from 1 to 100.');
  await npcs.getByLabel("How many").fill("100");
  const before = table.writes.length;
  await button(npcs, "Make NPCs").click();
  await expect.poll(async () => (await actors(gm)).length).toBe(101);
  expect(table.writes.length - before).toBe(1);
  const last = (await actors(gm)).find(({ name }) => name === "Porter 100");
  expect(last.system).toMatchObject({ level: 3, ac: { value: 15 }, hp: { max: 21 }, snails: 5 });

  const notes = window.getByLabel("Or paste stat lines");
  const lines = `Tonight\r\n\r\n${AWKWARD} HD 2 ML 7 threshold 7\r\nGuard x2, level 2, AC 14, HP 11, medium, sword\r\n`;
  await notes.fill(`${lines}Rat ML 4`);
  await expect(window.locator(".fault")).toHaveText(/Line 5\s+Rat ML 4[^]*It needs HD\./);
  await expect(window.locator(".creature").first()).toContainText("HD 2, ML 7, Threshold 7");
  await expect(window.locator(".creature").first().getByLabel("Name")).toHaveValue(AWKWARD);
  await expect(button(window, /^Create these/)).toBeDisabled();
  await expectReadable(window);
  expect(await gm.evaluate((text) => game.system.api.importStatLines(text), `${lines}Rat ML 4`)).toBeNull();
  expect(await actors(gm)).toHaveLength(101);

  await notes.fill(lines);
  await button(window, "Create these (3)").click();
  await expect(window).toHaveCount(0);
  const all = await actors(gm);
  expect(all).toHaveLength(104);
  expect(all.find(({ name }) => name === AWKWARD).system).toMatchObject({ hd: 2, morale: 7, threshold: 7 });
  const guard = all.find(({ name }) => name === "Guard 2");
  expect(guard.system).toMatchObject({ level: 2, ac: { value: 14 }, hp: { value: 11 }, tier: "medium" });
  expect(slugsOf(guard)).toEqual(["sword"]);
});
