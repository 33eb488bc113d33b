import { button, expect, lastCard, openSheet, openTab, packUuid, press, queueDice, test, update } from "../support";
import { userId } from "../../../tools/preview/shared/users";
import { createScene, dropActor, floatingTexts, targetTokens } from "../support/map";

const ADVENTURES = [
  { slug: "the-door-under-saltmarrow", landing: "Gully Toads", map: "Saltmarrow Mine", type: "toad", foe: "monster" },
  {
    slug: "the-morning-is-overdue",
    landing: "Guild Dogs",
    map: "Crumb Street and the Pledge House",
    type: "dog",
    foe: "npc",
  },
];
const [MINE] = ADVENTURES;

const viewed = (page) => page.evaluate(() => canvas.ready && canvas.scene.name);

async function importAdventure(table, gm, { slug, map }) {
  await press(table, await openSheet(gm, packUuid(`adventures/${slug}`, "Adventure")), "Import Adventure");
  await expect.poll(() => viewed(gm)).toBe(map);
}

/** Each of the party, and where they stand. */
function survey(gm, type) {
  return gm.evaluate((type) => {
    const party = canvas.scene.tokens.filter(({ actor }) => actor.type === type);
    return party.map(({ x, y, actor, uuid }) => ({
      token: uuid,
      actor: actor.uuid,
      square: [x / canvas.grid.size, y / canvas.grid.size],
    }));
  }, type);
}

async function strike(table, page, attacker, target, faces) {
  await targetTokens(page, target);
  const sheet = await openSheet(page, attacker);
  await queueDice(page, faces);
  await sheet.locator('[data-action="attack"]').first().click();
  await table.idle();
  await expect(lastCard(page).locator(".applied")).not.toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(sheet).toBeHidden();
}

for (const adventure of ADVENTURES) {
  const { slug, landing, map, type, foe } = adventure;
  test(`${slug} is played on its map by a GM and a player @long`, async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await importAdventure(table, gm, adventure);
    expect(await viewed(player)).toBe(landing);
    await gm.evaluate(async () => void (await canvas.scene.activate()));
    await expect.poll(() => viewed(player)).toBe(map);

    // The party gives up its squares to the tokens that are placed, and no armour turns a blow.
    const party = await survey(gm, type);
    const [hero, other] = party;
    await gm.evaluate(async (party) => {
      for (const { token } of party) await fromUuidSync(token).delete();
      for (const armour of fromUuidSync(party[0].actor).system.wornArmour ?? []) await armour.delete();
    }, party);
    await update(gm, hero.actor, { ownership: { [userId("player1")]: 3 } });
    const base = await gm.evaluate(async (foe) => {
      const actor = game.actors.find(({ type, prototypeToken }) => type === foe && !prototypeToken.actorLink);
      if (foe === "monster") await actor.update({ "system.threshold": 0 });
      return actor.uuid;
    }, foe);
    await dropActor(gm, hero.actor, hero.square);
    const enemy = await dropActor(gm, base, other.square);
    await openTab(gm, "chat");
    await table.idle();

    await strike(table, player, hero.actor, enemy, type === "toad" ? [1, 1, 1] : [19, 1]);
    await strike(table, gm, enemy, hero.actor, type === "toad" ? [2, 2] : [19, 1]);
    const blow = expect.stringMatching(type === "toad" ? /^Wound \d+$/ : /^−\d+$/);
    for (const page of [gm, player]) expect(await floatingTexts(page)).toEqual([blow, blow]);
  });
}

test("an import leaves the players where they were, and mends a lost picture @generations", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createScene(gm);
  await gm.evaluate(() =>
    Hooks.on("preImportAdventure", (_adventure, _options, { Scene }) => {
      for (const { levels = [] } of Scene) for (const level of levels) level.background.src = null;
    }),
  );
  await importAdventure(table, gm, MINE);
  expect(await viewed(player)).toBe("Field");
  expect(await gm.evaluate(() => canvas.scene.background.src)).toMatch(/saltmarrow\/mine\.webp$/);
});

test("the self-check puts the GM back on their scene @generations", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createScene(gm);
  const { report } = await gm.evaluate(() => game.system.api.selfCheck());
  expect(report).toContain("✓ Token.setTarget");
  expect(report).not.toContain("✗");
  expect([await viewed(gm), await viewed(player), await gm.evaluate(() => game.scenes.size)]).toEqual([
    "Field",
    "Field",
    1,
  ]);
});

test.describe("a first launch", () => {
  test.use({ firstLaunch: true });

  test("offers each game's landing scene until the world has it @generations", async ({ table }) => {
    const gm = await table.join("gm");
    await button(gm, "Both games").click();
    for (const { landing } of ADVENTURES) {
      await press(table, lastCard(gm), `${landing}: a scene`);
      await expect.poll(() => viewed(gm)).toBe(landing);
      expect(await gm.evaluate(() => canvas.scene.background.src)).toMatch(/landing\.webp$/);
    }
    await table.reload(gm);
    await expect(button(lastCard(gm), /a first adventure/)).toHaveCount(2);
    await expect(button(lastCard(gm), /a scene/)).toHaveCount(0);
  });
});
