import { expect, test } from "vitest";
import { aim, createActor, itemOf, lastCard, look, openTable, press, startFight } from "./support";

/** What comes late, after a long absence, or after time has passed. */

const SKILLS = ["lethal", "bless", "berserk", "luck"].map((slug) => `dogs-skills/${slug}`);

async function open() {
  const table = await openTable();
  const hp = { value: 900, max: 900 };
  const items = [{ from: "dogs-equipment/sword", system: { equipped: true } }, "dogs-equipment/bow", ...SKILLS];
  await createActor(table.gm, { type: "dog", name: "Mange", owner: "player1", system: { level: 4, hp }, items });
  await createActor(table.gm, { type: "dog", name: "Pip", owner: "player2", system: { hp } });
  await createActor(table.gm, { type: "npc", name: "Thug", system: { hp } });
  const player = await table.join("player1");
  const named = (name, client = player) => client.game.actors.getName(name);
  async function use(slug: string, target?: string, faces: number[] = [], client = player) {
    client.preview.queueDice(faces);
    const card = await itemOf(named("Mange", client), slug).use({ targets: target ? [named(target, client)] : [] });
    await table.idle();
    return card;
  }
  async function comeBack() {
    await table.join("gm");
    await table.idle();
    return lastCard(table.gm);
  }
  async function passRounds(count: number) {
    for (let round = 0; round < count; round++) await table.gm.game.combats.contents[0].nextRound();
    await table.idle();
  }
  return { table, player, named, use, comeBack, passRounds, hpOf: (name) => named(name).system.hp.value };
}

test("a card that was undone while its result waited is not brought back by the GM's return", async () => {
  const { table, use, comeBack, hpOf } = await open();
  await table.leave(table.gm);
  const card = await use("lethal", "Thug");
  expect(await card.undo()).toBe(true);
  const newest = await comeBack();
  expect([newest.id, (await look(newest)).states, hpOf("Thug")]).toEqual([card.id, ["undone", "undone"], 900]);
});

test("a player cannot land a shot that the GM undid while it waited", async () => {
  const { table, use, comeBack, hpOf } = await open();
  await table.leave(table.gm);
  const shot = await use("bow", "Thug", [18, 4]);
  const notice = await comeBack();
  await table.gm.game.messages.get(shot.id).undo();
  await table.idle();
  expect([(await look(notice)).buttons, await shot.apply(), hpOf("Thug")]).toEqual([[], false, 900]);
});

test("no result is forgotten while it waits, however many there are", async () => {
  const { table, use, comeBack, hpOf } = await open();
  await table.leave(table.gm);
  for (let count = 0; count < 55; count++) await use("sword", "Thug", [18, 1]);
  await press(table, await comeBack(), "Apply all");
  expect(hpOf("Thug")).toBe(900 - 55 * 5);
});

test("a target chosen with no GM online is judged as it stood then", async () => {
  const { table, player, named, use, comeBack, hpOf } = await open();
  const other = await table.join("player2");
  await table.leave(table.gm);
  await aim(table, await use("sword", undefined, [12, 3]), "Pip", player);
  await named("Pip", other).update({ "system.overrides.ac": 30 });
  await press(table, await comeBack(), "Apply all");
  expect(hpOf("Pip")).toBe(893);
});

test("a card whose target was struck off takes no second one", async () => {
  const { table, player, use, hpOf } = await open();
  const card = await use("sword", "Thug", [18, 3]);
  await card.update({ "system.targets": [] });
  await aim(table, card, "Pip", player);
  expect([hpOf("Thug"), hpOf("Pip")]).toEqual([893, 900]);
});

test("an effect that has run out does not come back by Re-apply, nor by undoing the one that replaced it", async () => {
  const { table, named, use, passRounds } = await open();
  const { gm } = table;
  await startFight(gm, [named("Mange", gm), named("Pip", gm)]);
  const once = await use("bless", "Pip", [1], gm);
  await passRounds(7);
  expect([await once.undo(), await once.apply(), named("Pip").effects.size]).toEqual([true, true, 0]);

  await use("bless", "Pip", [1], gm);
  const repeat = await use("bless", "Pip", [1], gm);
  await passRounds(7);
  expect([await repeat.undo(), named("Pip").effects.size]).toEqual([false, 0]);
  expect(table.notices.at(-1).message).toContain("Blessed");
});

test("a frenzy that has run out is undone only with its closing damage", async () => {
  const { table, named, use, passRounds, hpOf } = await open();
  const { gm } = table;
  await startFight(gm, [named("Mange", gm), named("Thug", gm)]);
  const rage = await use("berserk", undefined, [1], gm);
  await passRounds(3);
  expect(hpOf("Mange")).toBeLessThan(900);
  expect(await rage.undo()).toBe(false);
  expect(await rage.undo(null, { withLater: true })).toBe(true);
  await table.idle();
  expect([hpOf("Mange"), named("Mange").effects.size]).toEqual([900, 0]);
});

test("a hit whose reroll was undone stays its own card once the roller has forgotten that", async () => {
  const { table, named, use } = await open();
  const { gm } = table;
  const hit = await use("sword", "Thug", [18, 3], gm);
  await press(table, hit, "Luck");
  await lastCard(gm).undo();
  for (let count = 0; count < 51; count++)
    await gm.game.system.api.actions.loseHp({ actor: named("Mange", gm), amount: 1 });
  expect((await look(hit)).buttons.map(({ label }) => label)).toContain("Undo");
});

test("an undo that could not go all the way is not offered, and takes back nothing", async () => {
  const { table, named } = await open();
  const { gm } = table;
  const { api } = gm.game.system;
  const [pip, thug] = [named("Pip", gm), named("Thug", gm)];
  const gift = await api.giveItem(itemOf(named("Mange", gm), "bow"), pip);
  gm.preview.queueDice([18, 3, 1]);
  await itemOf(pip, "bow").use({ targets: [thug] });
  const reload = await api.actions.reload({ item: itemOf(pip, "bow") });
  for (let count = 0; count < 50; count++) await api.actions.loseHp({ actor: thug, amount: 1 });
  expect([await gift.undo(), await gift.undo(null, { withLater: true })]).toEqual([false, false]);
  expect([(await look(reload)).states, (await look(gift)).buttons.length]).toEqual([["applied"], 1]);
});
