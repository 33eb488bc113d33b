import {
  createActor,
  drag,
  dropDocument,
  expect,
  lastCard,
  openSheet,
  packUuid,
  placeToken,
  read,
  test,
  update,
} from "../support";
import { toadAndGhoul, use } from "./arena";

const AWKWARD = `O'Toad "<b>x</b>" & Søn`;

function itemNames(page, uuid) {
  return page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .items.contents.sort((a, b) => a.sort - b.sort)
        .map(({ name }) => name),
    uuid,
  );
}

test("a draft outlives another client's wound, and closing the sheet keeps it", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const { toad } = await toadAndGhoul(gm);
  const brute = await createActor(gm, { type: "monster", system: { hd: 3 }, items: ["toads-gear/musket"] });
  const sheet = await openSheet(player, toad);
  await sheet.locator('[data-action="tab"]').last().click();
  const editor = sheet.locator('prose-mirror[name="system.details.notes"]');
  await editor.hover();
  await editor.locator("button.toggle").click();
  await editor.locator('[contenteditable="true"]').pressSequentially("Owes the moon");
  await use(gm, brute, [3, 6, 6], [toad]);
  await expect(sheet.locator('input[name^="system.wounds."][name$=".value"]')).toHaveValue("3");
  await player.keyboard.type(" money");
  await sheet.locator('[data-action="close"]').click();
  await expect.poll(() => read(gm, toad, "system.details.notes")).toContain("Owes the moon money");
  expect(Object.keys(await read(gm, toad, "system.wounds"))).toHaveLength(1);
});

test("a long sheet keeps its place when its last skill is used", async ({ table }) => {
  const gm = await table.join("gm");
  const items = Array.from({ length: 40 }, (_, index) => ({
    from: "dogs-skills/unlock",
    name: `Skill ${index}`,
    sort: index,
  }));
  const sheet = await openSheet(gm, await createActor(gm, { type: "dog", system: { level: 2 }, items }));
  const last = sheet.locator("[data-item-id]", { hasText: "Skill 39" });
  await last.scrollIntoViewIfNeeded();
  const before = await last.boundingBox();
  await last.getByText("Skill 39").click();
  await expect(lastCard(gm)).toContainText("Applied");
  await table.idle();
  expect(await last.boundingBox()).toEqual(before);
  await expect(last.locator(":focus")).toHaveCount(1);
});

test("a drag within a sheet sorts, a drop adds one item, and unlinked copies are two actors", async ({ table }) => {
  const gm = await table.join("gm");
  const items = [
    { from: "dogs-equipment/dagger", sort: 1000 },
    { from: "dogs-equipment/sword", sort: 2000 },
  ];
  const dog = await createActor(gm, { type: "dog", items });
  const sheet = await openSheet(gm, dog);
  const row = (name) => sheet.locator("[data-item-id]", { hasText: name }).first();
  await drag(row("Sword").locator("img").first(), row("Dagger"));
  expect(await itemNames(gm, dog)).toEqual(["Sword", "Dagger"]);

  for (let coins = 1; coins <= 10; coins++) await update(gm, dog, { "system.coins": coins });
  await dropDocument(sheet.locator(".dt-page"), packUuid("dogs-equipment/mace"));
  await expect.poll(() => itemNames(gm, dog)).toEqual(["Sword", "Dagger", "Mace"]);

  const guard = await createActor(gm, { type: "npc", items: ["dogs-equipment/spear"] });
  const [a, b] = [await placeToken(gm, guard), await placeToken(gm, guard, { x: 500 })];
  const spear = await gm.evaluate((uuid) => fromUuidSync(uuid).items.contents[0].uuid, a);
  await dropDocument((await openSheet(gm, b)).locator(".dt-page"), spear);
  await expect.poll(async () => [await itemNames(gm, a), await itemNames(gm, b)]).toEqual([[], ["Spear", "Spear"]]);
  expect(await itemNames(gm, guard)).toEqual(["Spear"]);
});

test("names with markup stay text on sheets, cards and notifications", async ({ table }) => {
  const gm = await table.join("gm");
  for (const [type, foe, from, faces] of [
    ["toad", "monster", "toads-gear/musket", [1, 6, 6]],
    ["dog", "npc", "dogs-equipment/sword", [19, 1]],
  ]) {
    const hero = await createActor(gm, { type, name: AWKWARD, items: [{ from, name: AWKWARD }] });
    const sheet = await openSheet(gm, hero);
    await use(gm, hero, faces, [await createActor(gm, { type: foe, name: AWKWARD })]);
    await expect(sheet.locator('[name="name"]')).toHaveValue(AWKWARD);
    await expect(sheet.getByRole("button", { name: `Delete ${AWKWARD}` })).toHaveCount(1);
    await expect(lastCard(gm).locator(".dt-card-head")).toContainText(AWKWARD);
    await expect(lastCard(gm).locator(".dt-card-rows")).toContainText(AWKWARD);
    await use(gm, hero, [], [await createActor(gm, { type: type === "dog" ? "monster" : "npc", name: AWKWARD })]);
    await expect(gm.locator("#notifications")).toContainText(AWKWARD);
  }
  await expect(gm.locator("b", { hasText: /^x$/ })).toHaveCount(0);
});

test("an item's effect counts only while it is equipped, and never reaches the stored value @generations", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const change = { key: "system.bonuses.ac", value: "2" };
  const changes =
    table.generation === 13
      ? { changes: [{ ...change, mode: 2 }] }
      : { system: { changes: [{ ...change, type: "add" }] } };
  const shield = { from: "dogs-equipment/shield", effects: [{ name: "Ward", transfer: true, ...changes }] };
  const dog = await createActor(gm, { type: "dog", items: [shield] });
  const sheet = await openSheet(gm, dog);
  expect(await read(gm, dog, "system.ac.value")).toBe(10);
  await sheet.getByRole("button", { name: "Equip Shield" }).click();
  await expect.poll(() => read(gm, dog, "system.ac.value")).toBe(13);
  await sheet.locator('[data-action="tab"]').nth(1).click();
  await sheet.getByRole("button", { name: "Ward is active" }).click();
  await expect.poll(() => read(gm, dog, "system.ac.value")).toBe(11);
});

test("the portrait is changed by keyboard", async ({ table }) => {
  const gm = await table.join("gm");
  const toad = await createActor(gm, { type: "toad" });
  const img = await read(gm, await createActor(gm, { type: "dog" }), "img");
  await (await openSheet(gm, toad)).getByRole("button", { name: "Change the picture" }).press("Enter");
  await gm.locator(".file-picker input").fill(img);
  await gm.keyboard.press("Enter");
  await expect.poll(() => read(gm, toad, "img")).toBe(img);
});
