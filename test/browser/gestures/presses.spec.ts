import { dog } from "../dogs/cast";
import { enlist, tracker } from "../fights/tracker";
import {
  button,
  cards,
  clickTwice,
  drag,
  expect,
  firstClick,
  holdKey,
  lastCard,
  openSheet,
  openTab,
  read,
  test,
} from "../support";
import { toad } from "../toads/cast";

const posted = (page) => page.evaluate(() => game.messages.map(({ system }) => system.action));
const keepsakes = (...names) => names.map((name) => ({ name, type: "possession" }));
const namesOf = async (page, actor) => (await read(page, actor, "items")).map(({ name }) => name);

for (const apart of [120, 250]) {
  test(`two presses ${apart} ms apart act once, whatever has moved under the pointer`, async ({ table }) => {
    const gm = await table.join("gm");
    const twice = async (control) => (await clickTwice(control, apart), table.idle());
    const mange = await dog(gm, { equipped: ["dagger"], items: keepsakes("Cup", "Dish", "Ewer") });
    const sheet = await openSheet(gm, mange);

    await twice(sheet.locator("[data-item-id] [data-action=attack]").first());
    await twice(button(sheet, "Level up"));
    expect(await posted(gm)).toEqual(["dogAttack", "levelUp"]);

    await sheet.locator("[data-tab=goods][data-action=tab]").click();
    await twice(button(sheet, "Delete Cup"));
    expect(await namesOf(gm, mange)).toEqual(["Dagger", "Dish", "Ewer"]);
    await twice(button(lastCard(gm), "Undo"));
    expect((await namesOf(gm, mange)).sort()).toEqual(["Cup", "Dagger", "Dish", "Ewer"]);

    await gm.evaluate(() => ChatMessage.create({ content: "[[/test str]]" }).then(() => {}));
    await twice(cards(gm).locator(".dt-link"));
    await twice(button(lastCard(gm), "Roll for Mange"));
    expect((await posted(gm)).slice(4)).toEqual(["dogsAsk", "dogTest"]);

    await twice(button(await openTab(gm, "actors"), "Random toad"));
    expect(await gm.evaluate(() => game.actors.size)).toBe(2);

    await gm.evaluate(() => game.system.api.openCalendar().then(() => {}));
    await twice(button(gm.locator("#toads-deadline"), "Next day"));
    expect((await posted(gm)).filter((action) => action === "downtime")).toHaveLength(1);

    const pack = [await dog(gm, { name: "Bite" }), await dog(gm, { name: "Cur" })];
    await enlist(table, gm, [mange, ...pack]);
    await gm.evaluate(() => game.combat.startCombat().then(() => {}));
    await openTab(gm, "combat");
    await twice(button(tracker(gm), "End turn"));
    expect(await gm.evaluate(() => [game.combat.round, game.combat.turn])).toEqual([1, 1]);
  });
}

test("a deliberate second attack, another control, a field, a module's button and the API are left alone", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const mange = await dog(gm, { name: "Old Mange", equipped: ["dagger"] });
  await gm.evaluate(() => {
    window.presses = 0;
    Hooks.on("renderDogSheet", (_, element) => {
      const added = Object.assign(document.createElement("button"), { type: "button", textContent: "Module" });
      added.onclick = () => presses++;
      element.querySelector(".dt-part").prepend(added);
    });
  });
  const sheet = await openSheet(gm, mange);

  await clickTwice(sheet.locator("[data-item-id] [data-action=attack]").first(), 400);
  await table.idle();
  for (const key of ["str", "dex"]) await firstClick(sheet.locator(`[data-test=${key}]`));
  await gm.evaluate(
    (uuid) => Promise.all([1, 2].map(() => game.system.api.rollTest(uuid, "str"))).then(() => {}),
    mange,
  );
  await table.idle();
  expect(await posted(gm)).toEqual(["dogAttack", "dogAttack", ...Array(4).fill("dogTest")]);

  await clickTwice(button(sheet, "Module"), 120);
  expect(await gm.evaluate(() => presses)).toBe(2);

  const name = sheet.locator("[name=name]");
  await name.dblclick({ position: { x: 15, y: 15 } });
  expect(
    await name.evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd)),
  ).toBe("Old");
});

test("a held key, or a double click on one of our macros, acts once", async ({ table }) => {
  const gm = await table.join("gm");
  const hold = (key) => holdKey(gm, key, () => table.idle());
  const sheet = await openSheet(gm, await toad(gm));
  for (const key of ["Enter", "Space"]) {
    await sheet.locator("[data-test=seek]").focus();
    await hold(key);
  }
  await expect(cards(gm)).toHaveCount(2);

  const slot = gm.locator('#hotbar [data-slot="1"]');
  await drag(sheet.locator("[data-test=seek]"), slot);
  await clickTwice(slot, 200);
  await table.idle();
  await expect(cards(gm)).toHaveCount(3);

  // The host has no hotbar keys, so this binds one that would repeat.
  await gm.evaluate(() => addEventListener("keydown", ({ key }) => key === "1" && game.macros.contents[0].execute()));
  await hold("1");
  await expect(cards(gm)).toHaveCount(4);

  await hold("g");
  await expect(gm.locator("#dt-referee")).toBeVisible();

  const name = sheet.locator("[name=name]");
  await name.fill("");
  await holdKey(gm, "a", async () => {});
  await expect(name).toHaveValue("aaaa");
});

test("a double click acts once in a detached window too", async ({ table }) => {
  const gm = await table.join("gm");
  const id = await (await openSheet(gm, await toad(gm))).getAttribute("id");
  const [popup] = await Promise.all([gm.waitForEvent("popup"), gm.evaluate((id) => preview.detach(id), id)]);
  await popup.locator("[data-test=seek]").hover();
  await clickTwice(popup.locator("[data-test=seek]"), 200);
  await table.idle();
  await expect(cards(gm)).toHaveCount(1);
});
