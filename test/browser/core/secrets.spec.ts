import { createActor, expect, lastCard, openSheet, queueDice, read, setMode, test, update, userId } from "../support";
import { button, dogAndGuard, toadAndGhoul, use, wounds } from "./arena";

const SEEN_BY = {
  public: { roller: true, gm: true, bystander: true },
  gm: { roller: true, gm: true, bystander: false },
  blind: { roller: false, gm: true, bystander: false },
  self: { roller: true, gm: false, bystander: false },
};

test("every kind of roll is shown only to those whom its mode entitles @generations", async ({ table }) => {
  const pages = {
    gm: await table.join("gm"),
    roller: await table.join("player1"),
    bystander: await table.join("player2"),
  };
  const { dog, guard } = await dogAndGuard(pages.gm, { system: { hp: { value: 99, max: 99 } } });
  const { toad } = await toadAndGhoul(pages.gm);
  const testOf = (uuid, key, faces) => async () => {
    await queueDice(pages.roller, faces);
    await pages.roller.evaluate(({ uuid, key }) => fromUuidSync(uuid).rollTest(key).then(Boolean), { uuid, key });
  };
  const rolls = [
    testOf(toad, "hurt", [1, 2, 3]),
    testOf(dog, "dex", [3]),
    () => use(pages.roller, dog, [15, 3], [guard]),
  ];
  const gms = [userId("gm"), userId("assistant")].sort();

  for (const chosen of Object.keys(SEEN_BY)) {
    await setMode(pages.roller, chosen);
    for (const roll of rolls) {
      // The last is an attack, and a GM can read whatever hurts an opponent.
      const mode = chosen === "self" && roll === rolls.at(-1) ? "gm" : chosen;
      const seenBy = SEEN_BY[mode];
      await roll();
      await table.idle();
      const stored = await pages.gm.evaluate(() => game.messages.contents.at(-1).toObject());
      expect(stored.blind).toBe(mode === "blind");
      expect(stored.whisper.sort()).toEqual({ public: [], self: [userId("player1")] }[mode] ?? gms);
      for (const [who, sees] of Object.entries(seenBy)) {
        const html = await lastCard(pages[who]).innerHTML();
        expect(/dt-die|dt-verdict|data-verb|Guard/.test(html), `${who} in ${mode} mode`).toBe(sees);
      }
    }
  }
});

test("a blind attack gives nothing away until the GM applies it @generations", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const { toad, ghoul } = await toadAndGhoul(gm);
  await setMode(player, "blind");
  await use(player, toad, [4, 5, 6], [ghoul]);
  const state = async () => [await read(player, toad, "system.skills.hurt.ticked"), await wounds(player, ghoul)];
  await table.idle();
  expect(await state()).toEqual([false, []]);
  await button(gm, "Apply all").click();
  await expect.poll(state).toEqual([true, [4]]);
});

test("players see hit or miss, never an opponent's numbers", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const { dog, guard } = await dogAndGuard(gm, { system: { hp: { value: 77, max: 77 }, ac: { base: 17 } } });
  const { toad, ghoul } = await toadAndGhoul(gm);
  await update(gm, ghoul, { "system.threshold": 11 });
  const ac = await read(gm, guard, "system.ac.value");
  const words = (page) =>
    lastCard(page)
      .locator(".dt-card")
      .evaluate((card) =>
        [
          card.textContent,
          ...[...card.querySelectorAll("[data-tooltip-text]")].map(({ dataset }) => dataset.tooltipText),
        ].join(" "),
      );

  await use(player, dog, [19, 3], [guard]);
  await table.idle();
  expect(await words(gm)).toContain(String(ac));
  expect(await words(player)).not.toMatch(new RegExp(`${ac}|77|74`));
  await use(player, toad, [4, 5, 6], [ghoul]);
  await table.idle();
  expect(await words(gm)).toContain("11");
  expect(await words(player)).not.toContain("11");
});

test("a limited sheet holds only the name, portrait and public text", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const details = { biography: { value: "<p>Wears a grey hat.</p>" }, notes: "<p>Is the traitor.</p>" };
  for (const type of ["npc", "monster", "toad", "dog"]) {
    const sheet = await openSheet(
      player,
      await createActor(gm, { type, name: "Stranger", ownership: { default: 1 }, system: { details } }),
    );
    expect((await sheet.locator(".window-content").textContent()).replace(/\s+/g, " ").trim()).toBe(
      "Stranger Wears a grey hat.",
    );
    await expect(sheet.locator(".window-content input")).toHaveCount(0);
  }
});
