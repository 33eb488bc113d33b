import {
  button,
  cards,
  expect,
  lastCard,
  openSheet,
  placeToken,
  press,
  queueDice,
  read,
  target,
  test,
  undo,
  update,
} from "../support";
import { monster, toad, woundsOf } from "./cast";

test("one click wounds a monster, spreads to its neighbours, and can be undone", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const gerund = await toad(gm, {
    skills: { hurt: 4, conceal: 5, frighten: 3 },
    gear: ["doppelhander", "pickaxe", "beartrap"],
  });
  const place = async (name, system, x, y) => placeToken(gm, await monster(gm, name, system), { x, y });
  await placeToken(gm, gerund, { x: 0, y: 100 });
  const ghoul = await place("Ghoul", { hd: 2 }, 100, 100);
  const crab = await place("Crab", { threshold: 3, kind: "weak" }, 200, 200);
  const knight = await place("Knight", { threshold: 6 }, 100, 0);
  await place("Moth", {}, 300, 100);
  const sheet = await openSheet(player, gerund);

  await target(player, [ghoul]);
  await press(table, sheet, /^Doppelhander/, [4, 3, 6]);
  expect([await woundsOf(gm, ghoul), await woundsOf(gm, crab)]).toEqual([[14], []]);
  await expect(lastCard(player).locator("li")).toHaveText([
    /Ghoul \(1\) takes a wound of 14/,
    /Crab \(1\) takes a wound of 6, and dies/,
    /Knight \(1\) is unhurt/,
    /Tick Hurt/,
  ]);
  await expect(lastCard(player)).not.toContainText("threshold");
  await expect(lastCard(gm)).toContainText("Knight (1): threshold 6");
  await press(table, lastCard(player), "Apply to Crab");
  expect(await read(gm, crab, "statuses")).toEqual(["dead"]);
  await undo(table, gm);
  expect([await woundsOf(gm, ghoul), await read(gm, crab, "statuses")]).toEqual([[], []]);
  await expect(sheet.getByLabel("Hurt is ticked")).not.toBeChecked();

  await test.step("a target chosen afterwards is judged before the doubling", async () => {
    await target(player, []);
    for (const [name, result] of [
      ["Knight", "is unhurt"],
      ["Crab", "takes a wound of 8"],
    ]) {
      await press(table, sheet, /^Pickaxe/, [4, 5, 6]);
      await press(table, lastCard(gm), "Choose a target");
      await press(table, gm.locator(".dt-picker"), name);
      await expect(lastCard(player)).toContainText(`${name} (1) ${result}`);
    }
    expect(await woundsOf(gm, crab)).toEqual([8]);
  });

  await test.step("a devious attack tests Conceal, and a clever aim bypasses the threshold", async () => {
    await target(player, [knight]);
    await button(sheet, /^Beartrap/).click({ modifiers: ["Shift"] });
    await player.getByLabel("Clever aim").check();
    await press(table, player.locator(".dialog"), "Roll", [5, 6, 6]);
    expect(await woundsOf(gm, knight)).toEqual([5]);
    await expect(sheet.getByLabel("Conceal is ticked")).toBeChecked();
  });

  await test.step("Frighten meets Reassure, and Reassure calms the panic", async () => {
    await target(player, [ghoul]);
    await press(table, sheet, /^Frighten/, [1, 6, 6]);
    await expect(lastCard(player)).toContainText("Ghoul (1) is unmoved");
    await expect(lastCard(player)).not.toContainText("Reassure");
    await press(table, sheet, /^Frighten/, [2, 6, 6]);
    await press(table, lastCard(gm), "Apply to Ghoul");
    expect(await read(gm, ghoul, "statuses")).toEqual(["panicking"]);
    await press(table, sheet, /^Reassure/, [1, 6, 6]);
    expect(await read(gm, ghoul, "statuses")).toEqual([]);
  });
});

test("a third wound knocks out, and each row of the death table is carried out and undone", async ({ table }) => {
  const [gm, player, bystander] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const gerund = await toad(gm, { skills: { seek: 3 }, wounds: [1, 2] });
  const fangs = { type: "gear", name: "Fangs", system: { category: "weapon", persistent: true } };
  const adder = await monster(gm, "Adder", { hd: 4 }, [fangs]);
  await queueDice(gm, [4, 5, 6]);
  await gm.evaluate(
    async ([adder, toad]) => void (await fromUuidSync(adder).items.contents[0].use({ targets: [fromUuidSync(toad)] })),
    [adder, gerund],
  );
  await table.idle();
  await expect(lastCard(player)).toContainText("takes a persistent wound of 4, and is knocked out");
  await expect(lastCard(player)).not.toContainText("Hurt 4");
  await expect(button(lastCard(bystander), /Death/)).toHaveCount(0);
  expect(await read(gm, gerund, "effects.size")).toBe(1);

  const attack = cards(player).filter({ hasText: "Fangs" });
  const skill = (key) => read(gm, gerund, `system.skills.${key}.value`);
  const state = async () => [await woundsOf(gm, gerund), await read(gm, gerund, "statuses")];
  const roll = (face) => press(table, attack, /Death and Dismemberment/, [face]);

  await roll(1);
  expect([await state(), await skill("recover")]).toEqual([[[4], []], 2]);
  await expect(button(attack, /Death/)).toHaveCount(0);
  await undo(table, gm);
  expect([await state(), await skill("recover")]).toEqual([[[1, 2, 4], ["unconscious"]], 1]);

  await roll(2);
  expect([await state(), await skill("flee")]).toEqual([[[1, 2], ["unconscious"]], 2]);
  await undo(table, gm);

  await roll(6);
  await expect(button(lastCard(bystander), "Seek")).toHaveCount(0);
  await press(table, lastCard(player), "Seek");
  expect([await state(), await skill("seek")]).toEqual([[[4], ["unconscious"]], 2]);
  await undo(table, gm);

  await update(gm, gerund, { "system.wounds.w1.value": 12 });
  await roll(5);
  await press(table, lastCard(player), /^a wound of 1$/);
  expect(await read(gm, gerund, "system.woundList")).toMatchObject([{ value: 1, circled: true }]);
  await undo(table, gm);

  await roll(6);
  expect(await state()).toEqual([[1, 4, 12], ["unconscious"]]);
  await press(table, lastCard(player), "Apply to Gerund");
  expect(await state()).toEqual([[1, 4, 12], ["dead"]]);

  await test.step("a boss rolls too, once, and its skill changes", async () => {
    const boss = await monster(gm, "Queen", { hd: 3, kind: "boss", wounds: [1, 1, 1] });
    await queueDice(gm, [1, 1]);
    table.delay(100);
    await button(await openSheet(gm, boss), /Death and Dismemberment/).dblclick();
    await table.idle();
    expect([await woundsOf(gm, boss), await read(gm, boss, "system.skills.recover.value")]).toEqual([[1], 4]);
  });
});
