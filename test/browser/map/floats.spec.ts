import { call, dogAndGuard, hp, setApproval, toadAndGhoul, use } from "../core/arena";
import { createActor, expect, placeToken, setMode, test, update } from "../support";
import { createScene, floatingTexts } from "../support/map";

async function onMap(table, cast) {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createScene(gm);
  const [hero, base] = Object.values<string>(await cast(gm));
  await placeToken(gm, hero, { x: 300, y: 300 });
  const foe = await placeToken(gm, base, { x: 400, y: 300 });
  await placeToken(gm, base, { x: 500, y: 300 });
  await table.idle();
  const floated = async () => {
    await table.idle();
    return { gm: await floatingTexts(gm), player: await floatingTexts(player) };
  };
  return { gm, player, hero, foe, floated };
}

test("damage floats once for everyone, and only the GM reads the numbers that no card told @generations", async ({
  table,
}) => {
  const { gm, player, hero, foe, floated } = await onMap(table, dogAndGuard);
  const card = await use(player, hero, [15, 3], [foe]);
  await table.idle();
  await call(gm, card, "undo");
  await update(gm, foe, { "system.hp.value": 0 });
  await update(gm, foe, { "system.hp.max": 9 });
  expect(await floated()).toEqual({ gm: ["−3", "+3", "−8"], player: ["−3", "Healed", "Hurt"] });
});

test("a heal that is cut short does not give an NPC's maximum away", async ({ table }) => {
  const { gm, foe, floated } = await onMap(table, dogAndGuard);
  const items = ["dogs-skills/heal"];
  const healer = await createActor(gm, { type: "dog", system: { level: 1 }, items });
  await update(gm, foe, { "system.hp.value": 7 });
  await use(gm, healer, [4], [foe]);
  const { gm: told, player } = await floated();
  expect([await hp(gm, foe), told]).toEqual([8, ["−1", "+1"]]);
  expect(player).toEqual(["Hurt", "Healed"]);
});

test("wounds float, but not before they apply, from a blind card, or over a hidden token", async ({ table }) => {
  const { gm, player, hero, foe, floated } = await onMap(table, (gm) => toadAndGhoul(gm, "spear"));
  const card = await use(player, hero, [4, 5, 6], [foe]);
  await table.idle();
  await call(gm, card, "undo");
  expect(await floated()).toEqual({ gm: ["Wound 4", "Healed"], player: ["Wound 4", "Healed"] });

  await setApproval(gm, true);
  await setMode(player, "blind");
  const blind = await use(player, hero, [4, 5, 6], [foe]);
  expect((await floated()).player).toHaveLength(2);
  await call(gm, blind, "apply");
  const shown = await floated();
  expect([shown.gm.slice(2), shown.player.slice(2)]).toEqual([["Wound 4"], ["Hurt"]]);

  await update(gm, foe.replace(/\.Actor\..*/, ""), { hidden: true });
  await call(gm, blind, "undo");
  expect(await floated()).toEqual(shown);
});

test("a fault on the map stops no action", async ({ table }) => {
  const { gm, player, hero, foe, floated } = await onMap(table, dogAndGuard);
  const caster = await createActor(gm, { type: "dog", system: { level: 1 }, items: ["dogs-skills/light"] });
  await placeToken(gm, caster);
  for (const page of [gm, player]) {
    await page.evaluate(() => {
      globalThis.faults = 0;
      const fail = () => {
        globalThis.faults++;
        throw new Error("A module broke the map.");
      };
      canvas.interface.createScrollingText = fail;
      canvas.scene.updateEmbeddedDocuments = fail;
    });
  }
  const card = await use(player, hero, [15, 3], [foe]);
  expect(await hp(gm, foe)).toBe(5);
  await call(gm, card, "undo");
  expect(await hp(gm, foe)).toBe(8);
  expect(await use(gm, caster, [])).toBeTruthy();
  expect(await floated()).toEqual({ gm: [], player: [] });
  expect(await gm.evaluate("faults")).toBeGreaterThan(2);
});
