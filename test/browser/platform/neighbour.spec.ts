import { toadAndGhoul, use } from "../core/arena";
import { createActor, expect, lastCard, openSheet, read, test, update } from "../support";

test.use({ modules: ["test/browser/platform/neighbour"] });

async function itemSheet(gm, type, from) {
  const actor = await createActor(gm, { type, items: [from] });
  const item = await gm.evaluate((uuid) => fromUuidSync(uuid).items.contents[0].uuid, actor);
  return { item, sheet: await openSheet(gm, item) };
}

test("a listener that a render hook adds fires once, however often the sheet was redrawn", async ({ table }) => {
  const gm = await table.join("gm");
  const dog = await createActor(gm, { type: "dog" });
  const sheet = await openSheet(gm, dog);
  for (let coins = 1; coins <= 5; coins++) await update(gm, dog, { "system.coins": coins });
  await table.idle();
  await sheet.locator('[name="name"]').click();
  expect(await gm.evaluate("neighbour.clicks")).toBe(1);
});

test("a module's fields save as typed, and look as they do outside our windows", async ({ table }) => {
  const gm = await table.join("gm");
  const { item, sheet } = await itemSheet(gm, "toad", "toads-gear/musket");
  const field = (name) => sheet.locator(`[name="flags.neighbour.${name}"]`);
  await field("weight").fill("0.4");
  await field("cursed").click();
  await table.idle();
  await field("rank").selectOption("2");
  await table.idle();
  expect(await read(gm, item, "flags.neighbour")).toEqual({ weight: 0.4, cursed: true, rank: 2 });
  await expect(field("weight")).toHaveValue("0.4");

  await gm.mouse.move(0, 0);
  const [inside, outside] = await sheet.evaluate((element) => {
    const plain = Object.assign(document.createElement("div"), { innerHTML: neighbour.FIELDS });
    document.body.append(plain);
    const theirs = '.form-group:has([name^="flags."]), .form-group:has([name^="flags."]) *, .neighbour-button';
    return [element, plain].map((root) =>
      [...root.querySelectorAll(theirs)].map((each) => {
        const { display, flexGrow, gap, padding, borderWidth, backgroundColor, fontWeight } = getComputedStyle(each);
        return { tag: each.localName, display, flexGrow, gap, padding, borderWidth, backgroundColor, fontWeight };
      }),
    );
  });
  expect(inside).toHaveLength(15);
  expect(inside).toEqual(outside);
});

test("what a module adds to a card stays, once, when the card is undone", async ({ table }) => {
  const gm = await table.join("gm");
  const { toad } = await toadAndGhoul(gm);
  const brute = await createActor(gm, { type: "monster", system: { hd: 3 }, items: ["toads-gear/musket"] });
  await use(gm, brute, [3, 6, 6], [toad]);
  await expect(lastCard(gm)).toContainText("Applied");
  await expect(lastCard(gm).locator(".neighbour-note")).toHaveCount(1);
  await lastCard(gm).getByRole("button", { name: /Undo/ }).first().click();
  await expect(lastCard(gm)).toContainText("Undone");
  await expect(lastCard(gm).locator(".neighbour-note")).toHaveCount(1);
});

test("a module that fills in its field and submits the sheet saves that, and nothing of ours", async ({ table }) => {
  const gm = await table.join("gm");
  const { item } = await itemSheet(gm, "toad", "toads-gear/musket");
  await gm.evaluate(async (uuid) => {
    const { sheet } = fromUuidSync(uuid);
    sheet.element.querySelector('[name="flags.neighbour.weight"]').value = "7";
    sheet.element.querySelector('[name="system.quantity"]').value = "9";
    await sheet.submit();
  }, item);
  expect([await read(gm, item, "flags.neighbour.weight"), await read(gm, item, "system.quantity")]).toEqual([7, 1]);
});
