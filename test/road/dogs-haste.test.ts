import { HTMLElement } from "happy-dom";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import {
  createActor,
  itemOf,
  lastCard,
  look,
  openTable,
  packEntry,
  press,
  startFight,
  takeComplaints,
} from "./support";

let table, gm, player, actions, empty;
beforeAll(async () => {
  table = await openTable();
  gm = table.gm;
  player = await table.join("player1");
  actions = gm.game.system.api.actions;
  empty = await table.save();
});
beforeEach(() => table.reset(empty));

async function done(work) {
  const result = await work;
  await table.idle();
  return result;
}
function roll(dice: number[], act: () => unknown, client = gm) {
  client.preview.queueDice(dice);
  return done(act());
}
const packed = (items: string[]) => items.map((item) => (item.includes("/") ? item : `dogs-skills/${item}`));
function dog(...items: string[]) {
  const system = { level: 4, coins: 50, hp: { value: 40, max: 40 } };
  return done(createActor(gm, { type: "dog", name: "Mange", owner: "player1", system, items: packed(items) }));
}
function npc(items: string[] = [], given = {}) {
  const system = { level: 3, ac: { value: 15 }, hp: { value: 90, max: 99 }, ...given };
  return done(createActor(gm, { type: "npc", name: "Thug", system, items: packed(items) }));
}
const fight = (...actors) => done(startFight(gm, actors));
const hide = (combat, actor) => done(combat.combatants.find((each) => each.actor === actor).update({ hidden: true }));
const hit = (actor, amount: number) => done(actions.loseHp({ actor, amount }));
const attack = (actor, target, dice: number[]) => roll(dice, () => actions.dogAttack({ actor, targets: [target] }));
const use = (actor, slug: string, dice = [], targets = [actor]) =>
  roll(dice, () => itemOf(actor, slug).use({ targets }));
const offers = async (card, label: string) => (await look(card)).buttons.some((each) => each.label.includes(label));
const own = ({ uuid }) => player.fromUuidSync(uuid);
const seen = async ({ id }) => (await look(player.game.messages.get(id))).text;
const hp = ({ system }) => system.hp.value;
const said = () => table.notices.at(-1)?.message;

// happy-dom has neither the form internals that a sheet's editors use, nor a layout to give them a height.
(HTMLElement.prototype as any).attachInternals ??= () => ({ setFormValue() {}, setValidity() {} });
// Node 20 lacks this, which the host reads forms with.
(Map as any).groupBy ??= (all, keyOf) =>
  new Map(all.map((each) => [keyOf(each), all.filter((other) => keyOf(other) === keyOf(each))]));
async function onSheet(actor, selector: string, act: (element: any) => void) {
  await done(actor.sheet.render({ force: true }));
  act(actor.sheet.element.querySelector(selector));
  await table.idle();
  await actor.sheet.close();
  expect(takeComplaints().filter((each) => !each.includes("has no height"))).toEqual([]);
}
async function bin(actor) {
  await onSheet(actor, "[data-action=deleteItem]", (button) => button.click());
  return lastCard(gm);
}

describe("Dodge", () => {
  test.each([
    [1, true],
    [2, false],
  ])("when a fight ends %i rounds after a blow, its being open stays %s", async (rounds, open) => {
    const actor = await dog("dodge");
    const combat = await fight(actor, await npc());
    const card = await hit(actor, 5);
    for (let round = 0; round < rounds; round++) await done(combat.nextRound());
    await done(combat.delete());
    expect(await offers(card, "Dodge")).toBe(open);
  });

  test("from the sheet it takes back a hidden attacker's blow, and names neither them nor their weapon", async () => {
    const [actor, foe] = [await dog("dodge"), await npc(["dogs-equipment/sword"])];
    const combat = await fight(actor, foe);
    await hit(actor, 1);
    await hide(combat, foe);
    await use(foe, "sword", [20, 6], [actor]);
    expect(hp(actor)).toBeLessThan(39);
    const card = await done(itemOf(own(actor), "dodge").use());
    expect(hp(actor)).toBe(39);
    expect(await seen(card)).not.toMatch(/Thug|Sword/);
  });
});

describe("Luck closes once more than the d20 would differ", () => {
  test.each([
    ["its user is down", (actor) => hit(actor, 45)],
    ["its target is sundered", (actor, foe) => use(actor, "sunder", [], [foe])],
    ["its target is hidden", (_, foe, combat) => hide(combat, foe)],
  ])("%s", async (_, next) => {
    const [actor, foe] = [await dog("luck", "sunder"), await npc([], { tier: "medium" })];
    const combat = await fight(actor, foe);
    const card = player.game.messages.get((await attack(actor, foe, [2, 3])).id);
    expect(await offers(card, "Luck")).toBe(true);
    await next(actor, foe, combat);
    expect(await offers(card, "Luck")).toBe(false);
  });

  test.each([
    ["stabilised", async (actor) => done((await use(await dog("stabilise"), "stabilise", [], [actor])).apply())],
    ["given a New Day", () => done(actions.newDay())],
  ])("an NPC's victim is %s", async (_, next) => {
    const [actor, foe] = [await dog(), await npc(["luck"])];
    await hit(actor, 39);
    const card = await attack(foe, actor, [20, 3]);
    expect(await offers(card, "Luck")).toBe(true);
    await next(actor);
    expect(await offers(card, "Luck")).toBe(false);
  });

  test("the bow that was reloaded has been fired", async () => {
    const [actor, foe] = [await dog("luck", "dogs-equipment/crossbow"), await npc()];
    await fight(actor, foe);
    const item = itemOf(actor, "crossbow");
    await done(item.update({ "system.loaded": false }));
    const card = await roll([1], () => actions.reload({ item }));
    expect(await offers(card, "Luck")).toBe(true);
    await use(actor, "crossbow", [20, 3], [foe]);
    expect(await offers(card, "Luck")).toBe(false);
  });

  test("but a dog that a failed test has brought down may still reroll it", async () => {
    const actor = await dog("luck");
    await hit(actor, 39);
    const card = await roll([20], () => actor.rollTest("dex"));
    await roll([4], () => press(table, card, "Lose"));
    expect(hp(actor)).toBe(-3);
    await roll([1], () => press(table, card, "Luck"));
    expect(hp(actor)).toBe(1);
  });
});

describe("Berserk's damage falls once for each use", () => {
  const state = (actor) => [hp(actor), actor.effects.size];

  test("ending an old fight leaves it running in the one being played", async () => {
    const actor = await dog("berserk");
    const old = await fight(actor);
    await done((await fight(actor)).activate());
    await use(actor, "berserk", [6]);
    await done(old.delete());
    expect(state(actor)).toEqual([40, 1]);
  });

  test("it ends with the fight for a dog who has left the tracker", async () => {
    const actor = await dog("berserk");
    const combat = await fight(actor, await npc());
    await use(actor, "berserk", [6]);
    await done(combat.combatants.find((each) => each.actor === actor).delete());
    await roll([2, 2], () => combat.delete());
    expect(state(actor)).toEqual([36, 0]);
  });

  test("switched off from the token, it comes back with its damage's undo, and its use is not undone alone", async () => {
    const actor = await dog("berserk");
    const used = await use(actor, "berserk", [6]);
    await roll([2, 2], () => actor.toggleStatusEffect("berserk"));
    const closing = lastCard(gm);
    await done(used.undo());
    expect([...state(actor), itemOf(actor, "berserk").system.uses.spent]).toEqual([36, 0, 1]);
    await done(closing.undo());
    expect(state(actor)).toEqual([40, 1]);
  });

  test("a use that is applied late does not stack on one that is running", async () => {
    const actor = await dog("berserk");
    const first = await use(actor, "berserk", [6]);
    await done(first.undo());
    await use(actor, "berserk", [6]);
    await done(first.apply());
    expect([...state(actor), itemOf(actor, "berserk").system.uses.spent]).toEqual([40, 1, 1]);
  });
});

describe("an undo meets what has arrived since", () => {
  async function give(actor, entry: string, system = {}) {
    const data = gm.game.items.fromCompendium(await packEntry(gm, entry));
    await done(actor.createEmbeddedDocuments("Item", [{ ...data, system: { ...data.system, ...system } }]));
  }

  test("a skill that was added again is not doubled", async () => {
    const actor = await dog("dodge");
    const card = await bin(actor);
    await give(actor, "dogs-skills/dodge");
    await done(card.undo());
    expect([actor.items.size, said()]).toEqual([1, "Mange already knows Dodge."]);
  });

  test.each([
    ["binned", bin],
    ["given away", async (actor) => done(gm.game.system.api.giveItem(actor.items.contents[0], await dog()))],
  ])("armour that was %s comes back stowed if another is worn", async (_, part) => {
    const actor = await dog();
    await give(actor, "dogs-equipment/heavy-armour", { equipped: true });
    const card = await part(actor);
    await give(actor, "dogs-equipment/medium-armour", { equipped: true });
    await done(card.undo());
    expect(actor.items.map(({ system }) => system.equipped)).toEqual([true, false]);
  });
});

test("players see neither how much an NPC heals nor how long its curse lasts", async () => {
  const [actor, foe] = [await dog(), await npc(["heal", "curse"], { level: 31 })];
  const cards = [await use(foe, "heal", [2]), await use(foe, "curse", [4], [actor])];
  expect((await look(cards[0])).text).toContain("33");
  for (const card of cards) expect(await seen(card)).not.toMatch(/31|33|35/);
});

test("copies of a dead NPC join alive", async () => {
  const actor = await npc([], { dead: true, hp: { value: 0, max: 9 } });
  const { combatants } = await done(gm.game.system.api.addToFight({ actor, count: 2 }));
  expect(combatants.filter((each) => each.actor !== actor).map((each) => each.actor.system.dead)).toEqual([
    false,
    false,
  ]);
});

test("a gain on the token bar stops at the maximum", async () => {
  const actor = await dog();
  await hit(actor, 3);
  await done(actor.modifyTokenAttribute("hp", 8, true));
  expect(hp(actor)).toBe(40);
});

test("a bin does not count as the first fighter's action", async () => {
  const [quick, slow] = [await dog("dodge"), await dog("swift")];
  await done(quick.update({ "system.attributes.dex.value": 15 }));
  const combat = await fight(quick, slow);
  await bin(quick);
  await use(slow, "swift");
  expect(combat.combatant.actor.id).toBe(slow.id);
});

describe("on the sheet", () => {
  const type = (actor, path: string, value: string) =>
    onSheet(actor, `[name="system.${path}"]`, (field) =>
      Object.assign(field, { value }).dispatchEvent(new gm.Event("change", { bubbles: true })),
    );

  test.each([
    [37, "+8", 40],
    [45, "+1", 45],
    [37, "45", 45],
    [-3, "-3", -6],
  ])("at %i of 40 HP, typing %s gives %i", async (before, typed, after) => {
    const actor = await dog();
    await done(actor.update({ "system.hp.value": before }));
    await type(actor, "hp.value", typed);
    expect(hp(actor)).toBe(after);
  });

  test("taking more coins than there are is refused by name", async () => {
    const actor = await dog();
    await type(actor, "coins", "-80");
    expect([actor.system.coins, said()]).toEqual([50, expect.stringContaining("Coins")]);
  });

  test("a GM's Shift-click lets a dog that is down use a skill, and spends the use", async () => {
    const actor = await dog("second-wind");
    await hit(actor, 41);
    gm.preview.queueDice([4]);
    await onSheet(actor, "[data-action=usePower]", (button) =>
      button.dispatchEvent(new gm.MouseEvent("click", { bubbles: true, shiftKey: true })),
    );
    expect([hp(actor) > 0, itemOf(actor, "second-wind").system.uses.spent]).toEqual([true, 1]);
  });
});
