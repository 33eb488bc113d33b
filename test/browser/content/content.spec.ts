import { createActor, expect, lastCard, openSheet, packUuid, queueDice, read, test, userId } from "../support";

const RULES = [
  { slug: "gully-toads", pack: "toads-actors", character: "osk-tolliver", faces: [5, 3, 1], table: "Toad Names" },
  { slug: "guild-dogs", pack: "dogs-actors", character: "tick-sallow", faces: [16], table: "Dog Names" },
];

/** Link markup that is still there once a page is drawn was not understood. */
async function expectLinksResolved(sheet) {
  await expect(sheet).not.toContainText(/\[\[|@UUID|@Pack/);
  await expect(sheet.locator(".broken")).toHaveCount(0);
}

for (const { slug, pack, character, faces, table: tableName } of RULES) {
  test(`a player reads the ${slug} rules, rolls from a link and draws from a table`, async ({ table }) => {
    const gm = await table.join("gm");
    const player = await table.join("player1");
    const uuid = await createActor(gm, { from: `${pack}/${character}`, owner: "player1" });
    await gm.evaluate(
      ([user, id]) => game.users.get(user).update({ character: id }),
      [userId("player1"), await read(gm, uuid, "id")],
    );

    const journal = await openSheet(player, packUuid(`rules/${slug}`, "JournalEntry"));
    await expect(journal).toContainText("Our rulings");
    await expectLinksResolved(journal);

    await queueDice(player, faces);
    await journal.locator("p", { hasText: "try it:" }).locator("a, button").click();
    await expect(lastCard(gm)).toContainText(await read(gm, uuid, "name"));
    await expect(lastCard(gm)).toContainText(/success/i);

    await journal.getByText(tableName).click();
    await queueDice(player, [2]);
    await player.getByRole("button", { name: "Draw (1d36)" }).click();
    await expect(lastCard(gm)).toContainText(/Amble Orrow|Arrears/);
  });
}

test("pack actors open with their kit and their numbers worked out", async ({ table }) => {
  const gm = await table.join("gm");
  for (const [entry, shown, path, value] of [
    ["toads-actors/bryony-slake", "Doppelhander", "system.armour", 6],
    ["toads-actors/walking-fungus", "Spore Cough", "system.skills.recover.value", 4],
    ["dogs-actors/brother-dregs", "Bless", "system.ac.value", 14],
    ["dogs-actors/cursite-monk", "Open Palm", "system.hp.max", 48],
  ] as const) {
    const sheet = await openSheet(gm, packUuid(entry));
    await expect(sheet).toContainText(shown);
    await expectLinksResolved(sheet);
    expect(await read(gm, packUuid(entry), path)).toBe(value);
  }
});

for (const slug of ["the-door-under-saltmarrow", "the-morning-is-overdue"]) {
  test(`every link in ${slug} works once it is imported`, async ({ table }) => {
    const gm = await table.join("gm");
    const importer = await openSheet(gm, packUuid(`adventures/${slug}`, "Adventure"));
    await importer.getByRole("button", { name: "Import Adventure" }).click();
    await table.idle();

    const uuids = await gm.evaluate(() => [...game.journal, ...game.tables].map(({ uuid }) => uuid));
    expect(uuids).toHaveLength(2);
    for (const uuid of uuids) await expectLinksResolved(await openSheet(gm, uuid));
  });
}
