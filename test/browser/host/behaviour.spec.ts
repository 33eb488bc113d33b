import {
  cards,
  createActor,
  drag,
  enterDice,
  expect,
  lastCard,
  openSheet,
  placeToken,
  queueDice,
  read,
  setMode,
  test,
  update,
} from "../support";

test.use({ system: "test/browser/host/probe", prefix: "vtt" });

test("the host cleans, shares and keeps documents, and gives each unlinked token its own actor", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const hero = await createActor(gm, {
    type: "hero",
    owner: "player1",
    system: { hp: "5.4", stray: 1 },
    items: [{ type: "tool", name: "Rope" }],
  });
  await update(player, hero, { "system.scars": { a: {}, b: { depth: 3 } }, "system.notes": "<p onclick='x()'>Hi</p>" });
  await player.evaluate(
    (uuid) =>
      fromUuidSync(uuid).update(
        game.release.generation === 13 ? { "system.scars.-=a": null } : { "system.scars.a": _del },
      ),
    hero,
  );
  await table.reload(gm);
  expect(await read(gm, hero, "system")).toEqual({ hp: 5, might: 10, notes: "<p>Hi</p>", scars: { b: { depth: 3 } } });

  const [a, b] = [await placeToken(gm, hero), await placeToken(gm, hero)];
  await update(gm, a, { "system.hp": 1 });
  await update(gm, hero, { "system.might": 12 });
  await gm.evaluate(async (uuid) => {
    const actor = fromUuidSync(uuid);
    await actor.items.getName("Rope").delete();
    const changes =
      game.release.generation === 13
        ? { changes: [{ key: "system.might", mode: 2, value: "2" }] }
        : { system: { changes: [{ key: "system.might", type: "add", value: 2 }] } };
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Strong", ...changes }]);
  }, a);
  const summary = (uuid) =>
    Promise.all(["system.hp", "system.lift", "items.size"].map((path) => read(player, uuid, path)));
  for (const reloaded of [false, true]) {
    if (reloaded) await table.reload(player);
    expect(await Promise.all([a, b, hero].map(summary))).toEqual([
      [1, 28, 0],
      [5, 24, 1],
      [5, 24, 1],
    ]);
  }
});

test("a sheet saves on change, keeps focus, sorts by dragging and saves rich text and its secrets", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const items = ["Rope", "Lamp"].map((name, sort) => ({ type: "tool", name, sort }));
  const hero = await createActor(gm, { type: "hero", items });
  const sheet = await openSheet(gm, hero);
  await sheet.getByLabel("HP").fill("3");
  await gm.keyboard.press("Tab");
  await table.idle();
  await expect(sheet.getByLabel("Might")).toBeFocused();
  expect(table.writes.at(-1).data[0].system).toEqual({ hp: 3 });

  await drag(sheet.getByText("Lamp"), sheet.getByText("Rope"));
  await expect(sheet.getByRole("listitem")).toHaveText(["Lamp", "Rope"]);

  await sheet.getByRole("button", { name: "Edit" }).click();
  await gm.keyboard.type("Tall");
  await sheet.getByRole("button", { name: "Save" }).click();
  expect(await read(gm, hero, "system.notes")).toBe("Tall");

  await update(gm, hero, { "system.notes": '<section class="secret" id="heir">An heir</section>' });
  await sheet.getByRole("button", { name: "Reveal" }).click();
  expect(await read(gm, hero, "system.notes")).toBe('<section class="secret revealed" id="heir">An heir</section>');
});

test("rolls add up, come back as their own class, and show only to those entitled", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await queueDice(player, [2, 5, 3, 1, 4]);
  const totals = await player.evaluate(async () => {
    const formulas = ["2d6kh + @bonus * 2", "floor((1d4[fire] + 4) / 2) - -1", "-1 + max(1, (@bonus - 1)d4)", "0d6"];
    const rolls = [];
    for (const formula of formulas) rolls.push(await new Roll(formula, { bonus: 3 }).evaluate());
    return rolls.map((roll) => Roll.fromJSON(JSON.stringify(roll)).total);
  });
  expect(totals).toEqual([11, 4, 4, 0]);
  expect(await player.evaluate(() => ["1d6 + @x", "1d6 +", "soup"].map((formula) => Roll.validate(formula)))).toEqual([
    true,
    false,
    false,
  ]);

  await player.evaluate(() => {
    preview.enterDiceByHand();
    void new ProbeRoll("2d6", {}, { skill: 3 }).toMessage();
  });
  await enterDice(player, [6, 1]);
  await expect(lastCard(gm).locator(".dice-total")).toHaveText("7");
  expect(
    await gm.evaluate(() => game.messages.contents[0].rolls.map((roll) => [roll instanceof ProbeRoll, roll.options])),
  ).toEqual([[true, { skill: 3 }]]);

  await setMode(player, "blind");
  await queueDice(player, [4]);
  await player.getByRole("textbox", { name: "Chat" }).fill("/r 1d6");
  await player.keyboard.press("Enter");
  await expect(cards(gm).locator(".dice-total")).toHaveText(["7", "4"]);
  await expect(cards(player).locator(".dice-total")).toHaveText(["7", "?"]);
});

test("a turn stays with its combatant, turn events and sockets reach the right tabs, and a new GM takes over", async ({
  table,
}) => {
  const [gm, assistant] = [await table.join("gm"), await table.join("assistant")];
  await assistant.evaluate(async () => {
    const combat = await Combat.create({ active: true });
    await combat.createEmbeddedDocuments(
      "Combatant",
      ["C", "B", "A"].map((name, initiative) => ({ name, initiative })),
    );
    await combat.startCombat();
    await combat.nextTurn();
    await combat.createEmbeddedDocuments("Combatant", [{ name: "First", initiative: 9 }]);
    await game.settings.set("probe", "pace", 2);
    game.socket.emit("system.probe", "Hello");
  });
  await table.idle();
  expect(await gm.evaluate("heard")).toEqual(["round 1", "start A", "start B", "Hello from Assistant"]);
  expect(await gm.evaluate(() => game.settings.get("probe", "pace"))).toBe(2);
  expect(await assistant.evaluate("[heard, game.user.isActiveGM]")).toEqual([[], false]);
  await expect(gm.locator("#combat .combatant.active .name")).toHaveText("B");
  await gm.evaluate(async () => {
    await game.combat.deleteEmbeddedDocuments(
      "Combatant",
      ["First", "B"].map((name) => game.combat.combatants.getName(name).id),
    );
  });
  await table.reload(assistant);
  await expect(assistant.locator("#combat .combatant.active .name")).toHaveText("C");
  await assistant.evaluate(async () => void (await game.combat.nextRound()));
  await table.idle();
  expect((await gm.evaluate("heard")).slice(-2)).toEqual(["round 2", "start A"]);

  await table.leave(gm);
  expect(await assistant.evaluate("game.user.isActiveGM")).toBe(true);
});

test("what an ordinary macro reaches for works, though the system does not use it", async ({ table }) => {
  const gm = await table.join("gm");
  await placeToken(gm, await createActor(gm, { type: "hero" }));
  const results = gm.evaluate(async () => {
    const [{ actor }] = canvas.tokens.placeables;
    await actor.setFlag("world", "mood", "calm");
    const mood = actor.getFlag("world", "mood");
    await actor.unsetFlag("world", "mood");
    const merged = foundry.utils.mergeObject({ a: 1 }, { a: 2, b: 3 }, { overwrite: false });
    const { result } = await (await new Roll("(1 + 2) * 2").roll()).reroll();
    const content = Handlebars.compile("<p>{{numberFormat 2 sign=true}}</p>")();
    const answer = await foundry.applications.api.DialogV2.prompt({ content, ok: { callback: () => "done" } });
    return [canvas.scene.name, mood, actor.flags.world, merged, result, answer];
  });
  await gm.locator("dialog", { hasText: "+2" }).getByRole("button", { name: "Confirm" }).click();
  expect(await results).toEqual(["Scene", "calm", {}, { a: 1, b: 3 }, "3 * 2", "done"]);
});
