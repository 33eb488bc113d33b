import { dog } from "../dogs/cast";
import { enlist, row, tracker } from "../fights/tracker";
import {
  button,
  cards,
  expect,
  lastCard,
  notifications,
  openSheet,
  openTab,
  press,
  read,
  test,
  undo,
} from "../support";
import { toad, woundsOf } from "../toads/cast";

/** All that an actor has, without the times of its writes or its receipts. */
const substance = (page, uuid) =>
  page.evaluate((uuid) => {
    const { system, items, effects } = fromUuidSync(uuid).toObject();
    const bare = ({ flags: { "dogs-and-toads": ours, ...flags }, ...rest }) => ({
      ...rest,
      flags: { ...flags, ours: { ...ours, madeBy: null } },
      _stats: null,
    });
    const byId = (list) => Object.fromEntries(list.map((each) => [each._id, bare(each)]));
    return { system, items: byId(items), effects: byId(effects) };
  }, uuid);

const addEffect = (page, uuid, effect) =>
  page.evaluate(
    async ([uuid, effect]) => void (await (await fromUuid(uuid)).createEmbeddedDocuments("ActiveEffect", [effect])),
    [uuid, effect],
  );

test("a player takes back the removal of an item, a wound or an effect, which others do not hear of", async ({
  table,
}) => {
  const [gm, player, other] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const wounds = [
    { value: 4, label: "Bite", persistent: true, rested: 2 },
    { value: 2, label: "Stump", circled: true },
  ];
  const gerund = await toad(gm, { gear: ["spear"], wounds });
  await addEffect(gm, gerund, { name: "Damp" });
  const [start, sheet] = [await substance(gm, gerund), await openSheet(player, gerund)];
  const removeAndUndo = async (name) => {
    await press(table, sheet, name);
    expect(await substance(gm, gerund)).not.toEqual(start);
    await undo(table, player);
    expect(await substance(gm, gerund)).toEqual(start);
  };

  await removeAndUndo("Delete Spear");
  await removeAndUndo(/Remove.*Bite/);
  await press(table, sheet, /Remove.*Stump/);
  expect(await notifications(player)).toEqual(["A circled wound never heals, so only a GM can remove it."]);
  await sheet.locator("[data-action=tab][data-tab=notes]").click();
  await removeAndUndo("Delete Damp");
  await expect(cards(gm).locator(".dt-card")).toHaveCount(3);
  await expect(cards(other)).toHaveCount(0);

  await press(table, await openSheet(gm, gerund), /Remove.*Stump/);
  expect(await woundsOf(gm, gerund)).toEqual([4]);
});

test("ending Berserk twice at once deals its damage once, and one undo takes back both", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const mange = await dog(gm, { hp: 20 });
  await addEffect(gm, mange, { name: "Berserk", flags: { "dogs-and-toads": { turns: 3, closingDamage: "1d6" } } });
  const [start, sheet] = [await substance(gm, mange), await openSheet(player, mange)];
  await button(sheet, "End Berserk").evaluate((end) => (preview.queueDice([4, 4]), end.click(), end.click()));
  await table.idle();
  expect([await read(gm, mange, "system.hp.value"), await read(gm, mange, "effects")]).toEqual([16, []]);
  await press(table, cards(gm), /^\W*Undo$/);
  expect(await substance(gm, mange)).toEqual(start);
});

test("a combatant can be put back, and so can an entry in the log of the journey", async ({ table }) => {
  const gm = await table.join("gm");
  await enlist(table, gm, [await dog(gm), await dog(gm, { name: "Cur" })]);
  const ids = () => gm.evaluate(() => game.combat.combatants.map(({ id }) => id).sort());
  const start = await ids();
  await openTab(gm, "combat");
  await press(table, row(gm, "Cur"), "Remove Cur");
  await expect(tracker(gm).locator(".dt-fighter")).toHaveCount(1);
  await press(table, await openTab(gm, "chat"), "Put back");
  expect(await ids()).toEqual(start);
  await expect(button(lastCard(gm), "Put back")).toHaveCount(0);

  await gm.evaluate(async () => {
    await game.system.api.actions.reaction({ name: "Miners" });
    await game.system.api.openCalendar();
  });
  const calendar = gm.locator("#toads-deadline");
  await calendar.locator("[data-action=tab][data-tab=journey]").click();
  await press(table, calendar, "Forget Miners");
  await expect(button(calendar, "Forget Miners")).toHaveCount(0);
  await undo(table, gm);
  await expect(button(calendar, "Forget Miners")).toBeVisible();
});

test("what no card can bring back is deleted only after a question", async ({ table }) => {
  const gm = await table.join("gm");
  const item = await gm.evaluate(async () => (await Item.create({ name: "Charm", type: "possession" })).uuid);
  await addEffect(gm, item, { name: "Ward" });
  const [sheet, question] = [await openSheet(gm, item), gm.locator(".dialog")];
  await button(sheet, "Delete Ward").click();
  await expect(question).toContainText("Delete Ward for good?");
  await press(table, question, "Close window");
  expect(await read(gm, item, "effects")).toHaveLength(1);
  await button(sheet, "Delete Ward").click();
  await press(table, question, "Delete");
  expect(await read(gm, item, "effects")).toEqual([]);
});
