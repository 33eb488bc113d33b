import { dog } from "../dogs/cast";
import { button, cards, createActor, expect, openSheet, read, test, update } from "../support";

async function seat(table) {
  const gm = await table.join("gm");
  const mange = await dog(gm, { hp: 14, coins: 170 });
  const sheet = await openSheet(gm, mange);
  const redraw = async (level) => {
    await update(gm, mange, { "system.level": level });
    await table.idle();
  };
  return { gm, mange, sheet, redraw, field: (name) => sheet.getByRole("spinbutton", { name, exact: true }) };
}

test("half-typed text and its caret outlive a redraw, and are saved once, when finished", async ({ table }) => {
  const { gm, mange, field, redraw } = await seat(table);
  await field("Coins").fill("+9");
  await gm.keyboard.press("ArrowLeft");
  await redraw(1);
  expect(await read(gm, mange, "system.coins")).toBe(170);
  await gm.keyboard.type("1");
  await redraw(2);
  await expect(field("Coins")).toHaveValue("+19");
  await gm.keyboard.press("Enter");
  await expect(field("Coins")).toHaveValue("189");
  await gm.keyboard.press("Tab");
  expect(await read(gm, mange, "system.coins")).toBe(189);

  await field("HP").fill("9");
  await redraw(3);
  await gm.keyboard.press("Tab");
  expect(await read(gm, mange, "system.hp.value")).toBe(9);
});

test("a press that ends some typing is still a click, though its save has come back meanwhile", async ({ table }) => {
  const { gm, mange, sheet, field } = await seat(table);
  await field("Coins").fill("12");
  await button(sheet, /^Test Strength/).hover();
  await gm.mouse.down();
  await gm.waitForFunction((uuid) => fromUuidSync(uuid).system.coins === 12, mange);
  await gm.mouse.up();
  await expect(cards(gm)).toHaveCount(1);
});

test("an editor keeps its draft and caret over a redraw, and then saves it", async ({ table }) => {
  const gm = await table.join("gm");
  const toad = await createActor(gm, { type: "toad" });
  const sheet = await openSheet(gm, toad);
  await sheet.locator('[data-action="tab"]').last().click();
  const editor = sheet.locator('prose-mirror[name="system.details.notes"]');
  await expect(editor).toHaveAttribute("data-document-uuid", toad);
  await editor.hover();
  await editor.locator("button.toggle").click();
  await gm.keyboard.type("Owes");
  await gm.keyboard.press("ArrowLeft");
  await update(gm, toad, { name: "Wart" });
  await table.idle();
  await gm.keyboard.type("r");
  await update(gm, toad, { name: "Warty" });
  await table.idle();
  expect(await read(gm, toad, "system.details.notes")).toBe("");
  await editor.locator('[data-action="save"]').click();
  await expect.poll(() => read(gm, toad, "system.details.notes")).toBe("Owers");
});
