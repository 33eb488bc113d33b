import { expect, lastCard, notifications, openSheet, packUuid, read, test, update } from "../support";
import { createDog, createNpc, stateOf, use } from "./kit";

const itemOf = (page, owner) => page.evaluate((owner) => fromUuidSync(owner).items.contents[0].uuid, owner);

test("a GM builds a skill on its sheet, and it works like ours", async ({ table }) => {
  const gm = await table.join("gm");
  const dog = await createDog(gm, "Ann", 3, [{ type: "skill", name: "Hobble", system: { slug: "hobble" } }]);
  const foe = await createNpc(gm, "Guard", 4);
  const skill = await itemOf(gm, dog);
  const sheet = await openSheet(gm, skill);
  async function type(label, text) {
    await sheet.getByRole("textbox", { name: label }).fill(text);
    await gm.keyboard.press("Tab");
    await table.idle();
  }

  await sheet.getByLabel(/^\s*Behaviour/).selectOption({ label: "Starts a timed effect" });
  await type(/^Summary/, "Slow a foe of level {gate} or lower for {turns} turns.");
  await type(/^Highest level/, " Level+1");
  await type(/^Turns/, "D4 + @levle");
  await expect(sheet.getByRole("textbox", { name: /^Turns/ })).toHaveAttribute("aria-invalid", "true");
  expect(await use(gm, dog, "hobble", { targets: [foe] })).toBeNull();
  expect((await notifications(gm)).at(-1)).toContain("Turns");
  await type(/^Turns/, "D4 + @level");
  await type(/^Amount/, "-2d4");
  await type(/^Uses a day/, "1");
  await sheet.getByRole("button", { name: "Tests" }).click();
  await expect(sheet).toContainText("Slow a foe of level 4 or lower for 1d4 + 3 turns.");

  await use(gm, dog, "hobble", { targets: [foe], dice: [2] });
  expect((await stateOf(gm, foe)).markers).toEqual(["Hobble 5"]);
  const [effect] = await gm.evaluate((foe) => fromUuidSync(foe).toObject().effects, foe);
  expect(effect.flags["dogs-and-toads"].dice).toEqual({ test: "-2d4" });
  expect(await use(gm, dog, "hobble")).toBeNull();
  await sheet.getByLabel("Referee's own limit a day").fill("2");
  await gm.keyboard.press("Tab");
  await expect(sheet.getByRole("img", { name: "1 of 2 uses left today, as set by the referee" })).toBeVisible();

  await update(gm, skill, { "system.behaviour": "gone-module.drain" });
  await type(/^Summary/, "Drains.");
  await expect(sheet.getByLabel(/^\s*Behaviour/)).toHaveValue("gone-module.drain");
  await use(gm, dog, "hobble", { targets: [foe] });
  await expect(lastCard(gm)).toContainText('Unknown behaviour "gone-module.drain"');
  expect(await read(gm, skill, "system.behaviour")).toBe("gone-module.drain");
});

/** For a level 2 wearer with 17 in everything: the dice, and what becomes of a level 1 foe in heavy armour. */
const SPELLS = {
  "ring-of-magic-dart": [[5], { hp: 14 }],
  "bailiffs-bell": [[1, 3], { markers: ["stunned 3"] }],
  "leech-glass-locket": [[2], { hp: 25 }],
  "foreclosure-stamp": [[], { markers: ["banished"] }],
  "alley-saints-candle": [[4], { markers: ["blessed 4"] }],
  "mask-of-the-creditor": [[2], { markers: ["terrified 2"] }],
  "rust-moth-glove": [[1], { ac: 14 }],
  "borrowed-minute-watch": [[], {}],
  "locksmiths-chalk": [[], {}],
};

test("spell items work from their fields, for a wearer who meets the minimum", async ({ table }) => {
  const gm = await table.join("gm");
  const slugs = Object.keys(SPELLS);
  const attributes = Object.fromEntries(["int", "wis", "cha"].map((key) => [key, { value: 17 }]));
  const dog = await createDog(
    gm,
    "Ann",
    2,
    slugs.map((slug) => `dogs-equipment/${slug}`),
    { system: { attributes } },
  );

  for (const [slug, [dice, change]] of Object.entries(SPELLS)) {
    const foe = await createNpc(gm, "Guard", 1, { ac: { value: 15 }, tier: "heavy" });
    const before = await stateOf(gm, foe);
    await use(gm, dog, slug, { targets: [foe], dice });
    expect(await stateOf(gm, foe), slug).toEqual({ ...before, ...change });
  }
  await expect(lastCard(gm)).toContainText("within 200 paces");
  expect((await stateOf(gm, dog)).spent).toEqual(Object.fromEntries(slugs.map((slug) => [slug, 1])));

  await update(gm, dog, { "system.attributes.int.value": 14 });
  expect(await use(gm, dog, "ring-of-magic-dart")).toBeNull();
  expect((await notifications(gm)).at(-1)).toContain("needs INT 15 or more, not 14");
  const unowned = await read(gm, packUuid("dogs-equipment/ring-of-magic-dart"), "system.text");
  expect(unowned).toContain("1d8 + 1 per point of INT above 16");
  await update(gm, dog, { "system.attributes.int.value": 15 });
  expect(await use(gm, dog, "ring-of-magic-dart")).not.toBeNull();
});
