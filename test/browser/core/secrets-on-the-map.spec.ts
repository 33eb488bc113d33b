import { expect, lastCard, openSheet, openTab, placeToken, test, update } from "../support";
import { floatingTexts } from "../support/map";
import { dogAndGuard, hp, npc, use } from "./arena";

const MARKS = /Truename|\b(73|8800|57\d\d|5800)\b/;

test("no tooltip or floating text gives an opponent away", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const system = { level: 73, hp: { value: 5800, max: 8800 } };
  const { dog, guard } = await dogAndGuard(gm, { name: "Truename", system });
  await update(gm, dog, { "system.hp": { value: 500, max: 500 } });
  const seen = await placeToken(gm, guard, { name: "Stranger", x: 300, y: 300 });
  const unseen = await placeToken(gm, guard, { hidden: true, x: 500, y: 300 });
  await gm.evaluate(
    async (uuids) => {
      for (const uuid of uuids) await game.system.api.addToFight({ actor: fromUuidSync(uuid) });
    },
    [dog, seen, unseen],
  );

  await use(player, dog, [20, 3], [seen]);
  await use(gm, dog, [20, 5], [unseen]);
  await update(gm, seen, { "system.hp.value": 5700 });
  await gm.evaluate(
    async ([by, at]) =>
      void (await game.system.api.actions.dogAttack({ actor: fromUuidSync(by), targets: [fromUuidSync(at)] })),
    [seen, dog],
  );
  await table.idle();
  expect(await hp(gm, unseen)).toBe(5795);
  expect((await floatingTexts(gm)).slice(0, 2)).toEqual(["−3", "−97"]);
  expect((await floatingTexts(player)).slice(0, 2)).toEqual(["−3", "Hurt"]);

  async function tooltips(page) {
    const texts = [];
    for (const tab of ["chat", "combat"])
      for (const element of await (await openTab(page, tab)).locator("[data-tooltip-text]:visible").all()) {
        await element.focus();
        texts.push(await element.getAttribute("data-tooltip-text"), await page.locator("#tooltip").textContent());
      }
    return texts.join("\n");
  }
  expect(await tooltips(gm)).toMatch(MARKS);
  const theirs = await tooltips(player);
  expect(theirs).toContain("1d20");
  expect(theirs).not.toMatch(MARKS);
});

test("the options dialog, left as it is, keeps someone hidden private", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const lurker = await placeToken(gm, await npc(gm, "Truename"), { hidden: true });
  const sheet = await openSheet(gm, lurker);
  async function roll(label) {
    await sheet
      .locator("[data-starts=dogTest]")
      .first()
      .click({ modifiers: ["Shift"] });
    if (label) await gm.getByLabel("Who sees it").selectOption({ label });
    else await expect(gm.getByLabel("Who sees it").locator(":checked")).toHaveText("As usual");
    await gm.getByRole("dialog").getByRole("button", { name: "Roll" }).click();
    await table.idle();
  }
  await roll(null);
  await expect(lastCard(gm)).toContainText("Truename");
  await expect(player.locator("body")).not.toContainText("Truename");
  await roll("Everyone");
  await expect(lastCard(player)).toContainText("Truename");
});
