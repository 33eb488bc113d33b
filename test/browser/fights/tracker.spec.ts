import { button, createActor, expect, expectAccessible, openSheet, press, setTheme, test } from "../support";
import { add, endTurns, expectOrder, names, row, sitDown, tracker } from "./tracker";

const toad = (gm, name) => createActor(gm, { type: "toad", name, owner: "player1" });
const monster = (gm, name) => createActor(gm, { type: "monster", name });

test("adding from a sheet shows the tracker, and the list takes several picks", async ({ table }) => {
  const gm = await table.join("gm");
  const [ann] = [await toad(gm, "Ann"), await toad(gm, "Bo"), await toad(gm, "Cy"), await monster(gm, "Mire Rat")];
  await press(table, await openSheet(gm, ann), "Add to fight");
  await expect(row(gm, "Ann")).toBeVisible();
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), ann);

  await press(table, tracker(gm), "Add to fight");
  const picker = gm.locator(".dt-picker");
  await press(table, picker, /^Bo /);
  await expect(button(picker, /^Bo .*Added/)).toBeDisabled();
  await press(table, picker, /^The party/);
  const search = picker.getByLabel("Search");
  await search.fill("m");
  await search.press("Enter");
  await table.idle();
  await expect(gm.locator(".dialog")).toHaveCount(0);
  await search.fill(" mire   RAT ");
  await search.press("Enter");
  await press(table, gm.locator(".dialog"), "Add to fight");
  await expect(button(picker, /^Mire Rat .*Added/)).toBeEnabled();
  await expectAccessible(picker);
  await press(table, picker, "Done");
  await expect(picker).toHaveCount(0);
  await expect(names(gm)).toHaveText(["Ann", "Bo", "Cy", "Mire Rat"]);
});

test("a player's tracker does not tell of a hidden combatant's turn", async ({ table }) => {
  const [gm, player] = await sitDown(table, "gm", "player1");
  await add(table, gm, await toad(gm, "Ann"), await monster(gm, "Lurker"));
  await press(table, row(gm, "Lurker"), "Hide Lurker");
  await press(table, row(gm, "Lurker"), "Missile");
  await press(table, tracker(gm), "Begin the fight");
  await press(table, tracker(gm), "Roll initiative", [1]);
  await expectOrder(gm, 1, "*Lurker, Ann");
  const head = tracker(player).locator(".dt-fight-head");
  await expect(head).toContainText("The toads act: Melee");
  expect(await tracker(player).innerHTML()).not.toMatch(/Lurker|>\s*Hidden|monsters act/);
  const during = await head.innerHTML();
  await endTurns(table, gm);
  await expect(button(tracker(player), "End turn")).toBeVisible();
  expect(await head.innerHTML()).toBe(during);
});

test("each intent has its word and an icon of its own", async ({ table }) => {
  const [gm] = await sitDown(table, "gm");
  await add(table, gm, await toad(gm, "Ann"));
  const intents = row(gm, "Ann").getByRole("group").getByRole("button");
  await expect(intents).toHaveText(["Recover", "Missile", "Move", "Flee", "Melee"]);
  const icons = await intents.locator("i").evaluateAll((all) => all.map(({ className }) => className));
  expect(new Set(icons).size).toBe(5);
});

test("the Guild Dogs tracker tells friend from foe, and offers the acting dog's skills", async ({ table }) => {
  const [gm, player] = await sitDown(table, "gm", "player1");
  const items = ["second-wind", "dodge"].map((slug) => `dogs-skills/${slug}`);
  const system = { level: 1, hp: { value: 2, max: 20 } };
  const rex = await createActor(gm, { type: "dog", name: "Rex", owner: "player1", system, items });
  await add(table, gm, rex, await createActor(gm, { type: "npc", name: "Ox", system: { snails: 4 } }));
  await expect(row(player, "Rex")).toContainText("Friend");
  await expect(row(player, "Ox")).toContainText("Foe");
  await expect(button(tracker(player), /Second Wind/i)).toHaveCount(0);
  await press(table, tracker(gm), "Begin the fight");
  await expect(row(player, "Rex").locator(".dt-cue")).toHaveText(["Attack", /^Second Wind \(1 left\)$/i]);
  for (const theme of ["light", "dark"] as const) {
    await setTheme(player, theme);
    await expectAccessible(tracker(player).locator(".dt-fight"));
  }
  await press(table, row(player, "Rex"), /^Second Wind/i, [5]);
  await expect(row(gm, "Rex")).toContainText("7/20 HP");
  await expect(row(player, "Rex").locator(".dt-cue")).toHaveText(["Attack"]);
});

test("a module's render hook gets fresh rows, and the focus outlives them", async ({ table }) => {
  const [gm] = await sitDown(table, "gm");
  await add(table, gm, await toad(gm, "Ann"));
  await gm.evaluate(() => {
    window.clicks = 0;
    Hooks.on("renderCombatTracker", (_app, element) =>
      element.querySelector(".dt-fighter-notes").addEventListener("click", () => window.clicks++),
    );
  });
  for (const intent of [/^Move$/, "Flee", "Recover"]) {
    await button(row(gm, "Ann"), intent).press("Enter");
    await expect(button(row(gm, "Ann"), intent)).toHaveAttribute("aria-pressed", "true");
    await expect(button(row(gm, "Ann"), intent)).toBeFocused();
  }
  await row(gm, "Ann").locator(".dt-fighter-notes").dispatchEvent("click");
  expect(await gm.evaluate(() => window.clicks)).toBe(1);
});
