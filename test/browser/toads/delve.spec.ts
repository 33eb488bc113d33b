import { button, createActor, expect, lastCard, notifications, openSheet, openTab, queueDice, test } from "../support";
import { openHud, targetTokens, tokenOf } from "../support/map";

/** Makes a delve through the API, and gives its UUIDs. */
function makeDelve(page, options) {
  return page.evaluate(async (options) => {
    const { journal, scene, actors } = await game.system.api.createDelve(options);
    return { journal: journal.uuid, scene: scene.uuid, actors: actors.map(({ name }) => name) };
  }, options);
}

const counts = (page) =>
  page.evaluate(() => [game.journal, game.scenes, game.actors, game.tables, game.folders].map(({ size }) => size));

const tokensOn = (page, scene) =>
  page.evaluate(
    (scene) => fromUuidSync(scene).tokens.map(({ name, x, y, hidden }) => `${name} at ${x},${y} ${hidden}`),
    scene,
  );

test.describe("from an empty world", () => {
  test.use({ firstLaunch: true });

  test("a player attacks inside a new delve within twelve clicks @long", async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    for (const page of [gm, player])
      await page.evaluate(() => {
        // The same toad and the same delve each time.
        let last = 1;
        CONFIG.Dice.randomUniform = () => (last = (last * 48271) % 2147483647) / 2147483647;
        globalThis.clicks = 0;
        addEventListener("pointerdown", () => globalThis.clicks++, true);
      });
    await gm.getByRole("button", { name: /^Gully Toads Comets/ }).click();
    await button(await openTab(player, "actors"), "Random toad").click();
    const sheet = player.locator(".sheet.toads");
    await sheet.waitFor();
    await player.keyboard.press("Escape");

    await button(gm.locator("#dt-referee"), "New delve").click();
    await expect(gm.locator("#notifications progress")).toBeVisible();
    await expect(gm.locator(".journal-sheet")).toContainText("Before You Start", { timeout: 60_000 });
    await expect(gm.locator("#notifications progress")).toHaveCount(0);
    for (const page of [gm, player]) {
      const picture = page.locator("#board .picture");
      const width = await page.evaluate(() => canvas.scene.width);
      await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(width);
    }

    // The player has their own token, and nothing of the GM's.
    const { toad, foe, hidden, pins } = await gm.evaluate(() => {
      const { tokens, notes } = canvas.scene;
      const foes = tokens.filter(({ actor }) => actor.type === "monster");
      const softest = foes.toSorted((a, b) => a.actor.system.armour - b.actor.system.armour)[0];
      const toad = tokens.find(({ actor }) => actor.type === "toad").uuid;
      return { toad, foe: softest.uuid, hidden: foes.map(({ hidden }) => hidden), pins: notes.size };
    });
    expect(new Set(hidden)).toEqual(new Set([true]));
    await expect(gm.locator("#board .pin")).toHaveCount(pins);
    await expect(player.locator("#board .pin")).toHaveCount(0);
    await expect(player.locator("#board [data-token-id]")).toHaveCount(1);
    expect(
      await player.evaluate(() =>
        [...game.journal, ...game.tables, ...game.actors].filter(({ visible }) => visible).map(({ type }) => type),
      ),
    ).toEqual(["toad"]);

    await gm.keyboard.press("Escape");
    await expect(gm.locator(".journal-sheet, #dt-referee")).toHaveCount(0);
    await button(await openHud(gm, foe), "Hide").click();
    await targetTokens(player, foe);
    await (await tokenOf(player, toad)).dblclick();
    await queueDice(player, [1, 1, 1]);
    await sheet.locator('[data-item-id] [data-action="attack"]').first().click();
    await expect(lastCard(gm).locator(".applied")).not.toHaveCount(0);
    expect(await gm.evaluate((foe) => fromUuidSync(foe).actor.system.woundList.length, foe)).toBe(1);
    expect((await gm.evaluate<number>("clicks")) + (await player.evaluate<number>("clicks"))).toBeLessThanOrEqual(12);
  });
});

test("a GM who may not upload is told so, and gets floors, walls and working links @long @generations", async ({
  table,
}) => {
  const gm = await table.join("assistant");
  const made = await makeDelve(gm, { rooms: 12, seed: 7 });
  await table.idle();
  expect(await notifications(gm)).toContainEqual(expect.stringContaining("could not be uploaded"));
  await expect(gm.locator("#board .picture")).toHaveCount(0);
  await expect(gm.locator("#board .pin")).toHaveCount(12);
  for (const part of [".drawing", ".wall", ".door"]) await expect(gm.locator(`#board ${part}`)).not.toHaveCount(0);

  const encounters = await gm.evaluate(() => canvas.scene.flags["dogs-and-toads"].encounters);
  for (const uuid of [encounters, made.journal]) {
    const sheet = await openSheet(gm, uuid);
    await expect(sheet.locator("a.content-link")).not.toHaveCount(0);
    await expect(sheet).not.toContainText(/\[\[|@UUID|[{}]/);
    await expect(sheet.locator(".broken")).toHaveCount(0);
  }

  await queueDice(gm, [1, 6, 1, 1, 1]);
  await gm.evaluate(async () => void (await game.system.api.actions.encounter()));
  await expect(lastCard(gm)).toContainText(new RegExp(made.actors.join("|")));
});

test("a room is rerolled and put back, and the whole delve is removed @long", async ({ table }) => {
  const gm = await table.join("assistant");
  const before = await counts(gm);
  const made = await makeDelve(gm, { rooms: 6, seed: "Red  Door" });
  const pages = () => gm.evaluate((uuid) => fromUuidSync(uuid).pages.map(({ text }) => text.content), made.journal);
  const room = await gm.evaluate(async ({ journal, scene }) => {
    const { room } = fromUuidSync(scene).tokens.contents[0].flags["dogs-and-toads"];
    const page = fromUuidSync(journal).pages.contents[room + 1];
    await page.update({ "text.content": `<p>My own note.</p>${page.text.content}` });
    return room;
  }, made);
  const [first, tokens] = [await pages(), await tokensOn(gm, made.scene)];

  const journal = await openSheet(gm, made.journal);
  const page = journal.locator(".journal-entry-page").nth(room + 1);
  const press = async (name, on = page) => {
    const text = await on.innerText();
    await button(on, name).press("Enter");
    await expect.poll(() => on.innerText()).not.toBe(text);
    await table.idle();
  };
  for (let times = 0; times < 3; times++) {
    await press("Reroll the contents");
    const now = await pages();
    expect(now.toSpliced(room + 1, 1)).toEqual(first.toSpliced(room + 1, 1));
    await expect(page).toContainText("My own note.");
    // The map has just the monsters that the page names.
    const [, name, count = name ? 1 : 0] = /<hr><p>@UUID\[Actor.*?\{(.*?)\}(?: × (\d))?/.exec(now[room + 1]) ?? [];
    const there = await gm.evaluate(
      ([scene, room]) =>
        fromUuidSync(scene)
          .tokens.filter(({ flags }) => flags["dogs-and-toads"].room === room)
          .map(({ actor, hidden }) => [game.actors.get(actor.id).name, hidden]),
      [made.scene, room],
    );
    expect(there).toEqual(Array(Number(count)).fill([name, true]));
  }
  for (let times = 0; times < 3; times++) await press("Put back the last contents");
  expect(await pages()).toEqual(first);
  expect((await tokensOn(gm, made.scene)).sort()).toEqual(tokens.toSorted());

  // However the portal's room is rerolled, its keeper is one token, even once it is revealed.
  const portal = journal.locator(".journal-entry-page").nth(6);
  const reveal = (hidden) =>
    gm.evaluate(
      async ([scene, hidden]) => {
        await fromUuidSync(scene)
          .tokens.find(({ actor }) => actor.system.kind === "boss")
          .update({ hidden });
      },
      [made.scene, hidden],
    );
  await press("Reroll the contents", portal);
  await reveal(false);
  await press("Put back the last contents", portal);
  await reveal(true);
  expect((await tokensOn(gm, made.scene)).sort()).toEqual(tokens.toSorted());

  // The same seed, typed another way, gives the same delve beside the first, whatever was done to its monsters.
  await gm.evaluate(() => Actor.updateDocuments(game.actors.map(({ id }) => ({ _id: id, "system.hd": 17 }))));
  const again = await makeDelve(gm, { rooms: "6", seed: " red door" });
  expect([again.actors, await tokensOn(gm, again.scene)]).toEqual([made.actors, tokens]);
  expect(await gm.evaluate(() => game.actors.filter(({ system }) => system.hd === 17).length)).toBe(made.actors.length);
  await gm.evaluate(async (uuid) => void (await game.system.api.removeGenerated(fromUuidSync(uuid))), again.scene);

  await gm.evaluate(async (scene) => void (await Combat.create({ scene: fromUuidSync(scene).id })), made.scene);
  await journal.locator(".dt-link[data-source^=discard]").click();
  await button(gm.locator(".dialog"), "Delete").click();
  await expect.poll(() => counts(gm)).toEqual(before);
  expect(await gm.evaluate(() => game.combats.size)).toBe(0);
});

test("a GM's own theme, rooms and monster make a delve, and a player can make none @long", async ({ table }) => {
  const [gm, player] = [await table.join("assistant"), await table.join("player1")];
  const ghoul = await createActor(gm, { type: "monster", name: "Ghoul" });
  await gm.evaluate(async (ghoul) => {
    await fromUuidSync(ghoul).update({ "ownership.default": 2 });
    const table = (name, ...lines) => ({
      name,
      results: lines.map((line, at) => ({ ...line, range: [at + 1, at + 1] })),
    });
    await RollTable.createDocuments([
      table("Delve Themes", { name: "Cheese Cave", description: "<p>It is ripe.</p>" }),
      table("delve rooms: cheese cave", { name: "The Rind" }, { description: "<p>A vat of whey, still turning.</p>" }),
      table("Delve Monsters: Cheese Cave", { type: "document", documentUuid: ghoul }),
    ]);
  }, ghoul);
  const made = await makeDelve(gm, { rooms: 5, seed: 1 });
  const journal = await openSheet(gm, made.journal);
  for (const words of ["The Cheese Cave Under", "It is ripe.", "The Rind", "still turning", "kept by the Ghoul"])
    await expect(journal).toContainText(words);
  expect(await player.evaluate(() => game.actors.filter(({ visible }) => visible).map(({ uuid }) => uuid))).toEqual([
    ghoul,
  ]);

  const before = await counts(gm);
  expect(await player.evaluate(() => game.system.api.createDelve())).toBeNull();
  await expect(makeDelve(gm, { rooms: 13 })).rejects.toThrow(/rooms.*5.*12/);
  expect(await counts(gm)).toEqual(before);
});

test("a world's monster strays into a delve, which outlives an upload that is refused @long", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    await game.system.api.importStatLines(Array.from({ length: 40 }, (_, at) => `Wight ${at} x2, HD 1`).join("\n"));
    // As a hosting service does when its storage is full.
    foundry.applications.apps.FilePicker.implementation.upload = async () => false;
  });
  const made = await makeDelve(gm, { rooms: 5, seed: 2 });
  expect(made.actors.at(-1)).toMatch(/^Wight \d+$/);
  expect(await notifications(gm)).toContainEqual(expect.stringContaining("could not be uploaded"));
  await expect(gm.locator("#board .drawing")).not.toHaveCount(0);
});
