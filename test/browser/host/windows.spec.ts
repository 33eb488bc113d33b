import {
  button,
  createActor,
  dropDocument,
  expect,
  expectAccessible,
  lastCard,
  openSheet,
  packUuid,
  press,
  read,
  setTheme,
  test,
} from "../support";
import { openScreen } from "../start/windows";

async function detach(window) {
  const [page, id] = [window.page(), await window.getAttribute("id")];
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.evaluate((id) => preview.detach(id), id)]);
  await expect(window).toHaveCount(0);
  return popup.locator(`[id="${id}"]`);
}

test("a sheet and the referee screen keep their styles and go on working in a second window", async ({ table }) => {
  const gm = await table.join("gm");
  const toad = await createActor(gm, { type: "toad", name: "Ann", owner: "player1" });
  const sheet = await detach(await openSheet(gm, toad));
  await expect(sheet.locator(".window-content")).toHaveCSS("padding-top", "0px");
  await expect(sheet.locator(".window-header")).toHaveCSS("height", "36px");

  await sheet.locator('[data-test="seek"]').click();
  await expect(lastCard(gm)).toContainText("Seek");
  await sheet.locator('[name="name"]').fill("Bea");
  await sheet.page().keyboard.press("Tab");
  await expect.poll(() => read(gm, toad, "name")).toBe("Bea");
  await sheet.evaluate(() => (window.preview = window.opener.preview));
  await dropDocument(sheet, packUuid("toads-gear/chalk"));
  await expect(sheet.locator("[data-item-id]")).toContainText(["Chalk"]);

  const screen = await detach(await openScreen(gm));
  await sheet.locator('[name="name"]').fill("Cid");
  await sheet.page().keyboard.press("Tab");
  await button(screen.locator(`[data-member="${toad}"]`), "Cid")
    .first()
    .click();
  await screen.locator(".toads .dt-ask button").first().click();
  await expect.poll(() => gm.evaluate(() => game.messages.size)).toBe(2);
});

test("sheets, cards and dialogs are readable when their theme differs from the page's", async ({ table }) => {
  const gm = await table.join("gm");
  for (const [type, key] of [
    ["toad", "seek"],
    ["dog", "str"],
  ]) {
    const actor = await createActor(gm, { type });
    const sheet = await openSheet(gm, actor);
    await sheet.locator(`[data-test="${key}"]`).first().click();
    await table.idle();
    // The other two pairings, where the themes agree, are checked with each window's own tests.
    for (const [outer, inner] of [
      ["light", "dark"],
      ["dark", "light"],
    ] as const) {
      const setOwnTheme = (part) =>
        part.evaluate(
          (element, [outer, inner]) => {
            element.classList.remove(`theme-${outer}`);
            element.classList.add("themed", `theme-${inner}`);
          },
          [outer, inner],
        );
      await setTheme(gm, outer);
      await setOwnTheme(sheet);
      await expect(sheet).toHaveCSS("color-scheme", inner);
      await expectAccessible(sheet);
      await setOwnTheme(gm.locator("#sidebar"));
      await expectAccessible(lastCard(gm));

      await sheet
        .locator(`[data-test="${key}"]`)
        .first()
        .click({ modifiers: ["Shift"] });
      const dialog = gm.locator("dialog");
      await setOwnTheme(dialog);
      await expectAccessible(dialog);
      await press(table, dialog, "Close window");
    }
    await press(table, sheet, "Close window");
  }
});
