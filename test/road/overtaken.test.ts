import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { aim, createActor, itemOf, lastCard, look, openTable, press, pressOn, startFight } from "./support";

let table, gm, player, actions, empty;
beforeAll(async () => {
  table = await openTable();
  gm = table.gm;
  player = await table.join("player1");
  actions = gm.game.system.api.actions;
  empty = await table.save();
});
beforeEach(() => table.reset(empty));

async function done(doing: unknown): Promise<any> {
  const result = await doing;
  await table.idle();
  return result;
}
function roll(dice: number[], act: () => Promise<any>, client = gm) {
  client.preview.queueDice(dice);
  return done(act());
}

const woundMap = (...wounds: any[]) =>
  Object.fromEntries(wounds.map((wound, order) => [`w${order}`, { order, value: wound, ...wound }]));
const woundsOf = ({ system }) => system.woundList.map(({ value, circled }) => (circled ? `(${value})` : value));
const skills = { hurt: { value: 4 }, heal: { value: 6 }, recover: { value: 6 }, frighten: { value: 6 } };
const create = (type, name, system, more = {}) => done(createActor(gm, { type, name, system, ...more }));
const toad = (...wounds) => create("toad", "Newt", { skills, wounds: woundMap(...wounds) }, { owner: "player1" });
const monster = (system = {}) => create("monster", "Leech", { hd: 6, ...system });
const boss = (...wounds) => monster({ kind: "boss", wounds: woundMap(...wounds) });
const dog = (...items) => create("dog", "Mange", { level: 4, hp: { value: 9, max: 9 } }, { owner: "player1", items });

const theirs = ({ uuid }) => player.fromUuidSync(uuid);
const said = () => table.notices.at(-1)?.message;
const approve = () => done(gm.game.settings.set("dogs-and-toads", "gmApproves", true));
const death = (actor, face, more = {}) => roll([face], () => actions.deathRoll({ actor, ...more }));
const bite = (actor, target) => roll([1, 1, 1], () => actions.toadAttack({ actor, targets: [target] }));
const onSheet = (client, actor, action, row = {}) =>
  done(pressOn(client, client.fromUuidSync(actor.uuid).sheet, action, row));
const labels = async (card) => (await look(card)).buttons.map(({ label }) => label).join();

describe("a result that is applied late", () => {
  test.each([
    ["a rest", (actor) => actions.rest({ actor, days: 5 })],
    ["a downtime", () => actions.downtime({ days: 5 })],
    ["a Heal", (actor) => roll([6], () => actions.heal({ actor, wound: "w1" }))],
    ["a removal", (actor) => onSheet(gm, actor, "removeWound", { woundId: "w1" })],
  ])("%s that was undone does not drop a death roll that is owed since", async (_, mend) => {
    const [actor, leech] = [await toad(3, 2), await monster()];
    await done(mend(actor));
    const card = lastCard(gm);
    await done(card.undo());
    await bite(leech, actor);
    expect(await done(card.apply())).toBe(false);
    expect([woundsOf(actor), said()]).toEqual([[3, 2, 3], expect.stringContaining("must roll")]);
  });

  test("a Recover that waits for approval does not drop it either", async () => {
    const [actor, leech] = [await toad(2), await monster()];
    await done(startFight(gm, [actor, leech]));
    await bite(leech, actor);
    await approve();
    const card = await roll([6], () => actions.recover({ actor, wound: actor.system.woundList[1].id }));
    await done((await bite(leech, actor)).apply());
    await done(card.apply());
    expect(woundsOf(actor)).toEqual([2, 3, 3]);
  });

  test("a Heal does not remove a wound that is circled since", async () => {
    const [actor, healer] = [await toad(13, 2), await toad()];
    const card = await roll([6, 6, 6], () =>
      actions.heal({ actor: healer, targets: [actor], wound: "w1", mode: "blind" }),
    );
    await done(actor.update({ "system.wounds.w1.circled": true }));
    await done(card.apply());
    expect(woundsOf(actor)).toEqual([13, "(2)"]);
  });

  test("nor does a player's removal", async () => {
    const actor = await toad(13, 2);
    await onSheet(player, actor, "removeWound", { woundId: "w1" });
    await done(lastCard(player).undo());
    await done(actor.update({ "system.wounds.w1.circled": true }));
    await done(lastCard(player).apply());
    expect(woundsOf(actor)).toEqual([13, "(2)"]);
  });

  test.each([
    [false, true],
    [true, false],
  ])("a Heal reaches a dead monster only if it was overruled: %s", async (overrule, dead) => {
    const [actor, leech] = [await toad(), await monster({ wounds: woundMap(1, 1) })];
    const request = { actor, targets: [leech], wound: "w1", mode: "blind", overrule };
    const card = await roll([6, 6, 6], () => actions.heal(request));
    await bite(actor, leech);
    await done(card.apply());
    expect(leech.system.isDead).toBe(dead);
  });

  test("Stabilise does not reach a dog that has died", async () => {
    const [patient, medic] = [await dog(), await dog("dogs-skills/stabilise")];
    await done(actions.loseHp({ actor: patient, amount: 14 }));
    await approve();
    const card = await done(itemOf(medic, "stabilise").use({ targets: [patient] }));
    await done(patient.update({ "system.dead": true }));
    await done(card.apply());
    expect([patient.system.hp.value, said()]).toEqual([-5, "Mange is dead."]);
  });

  test("an immediate Re-apply restores what was there, whatever the undo left owed", async () => {
    const [actor, leech] = [await toad(9, 2), await monster()];
    const card = await done(actions.rest({ actor, days: 2 }));
    await bite(leech, actor);
    await done(card.undo());
    expect(actor.system.owesDeathRoll).toBe(true);
    await done(card.apply());
    expect(woundsOf(actor)).toEqual([9, 3]);
  });

  test("someone who has fallen since the roll cannot choose its target", async () => {
    const [actor, leech] = [await toad(), await monster()];
    await done(startFight(gm, [actor, leech]));
    const { toadAttack } = player.game.system.api.actions;
    const card = await roll([1, 1, 1], () => toadAttack({ actor: theirs(actor), targets: [] }), player);
    await done(actor.update({ "system.down": true }));
    await aim(table, card, "Leech", player);
    expect([woundsOf(leech), said()]).toEqual([[], "Newt is down."]);
  });

  test("a module's addition to the card outlasts an amendment", async () => {
    const [actor] = [await toad(), await monster()];
    const card = await roll([1, 1, 1], () => actions.toadAttack({ actor, targets: [] }));
    await done(card.update({ content: '<p class="dt-summary">Stale</p><p>Extra</p>' }));
    await aim(table, card, "Leech");
    expect(card.content).toMatch(/^<p class="dt-summary">(?!Stale)[^<]+<\/p><p>Extra<\/p>$/);
  });
});

describe("the death table", () => {
  test("a player cannot remove a wound while the roll is owed", async () => {
    const actor = await toad(13, 2, 1);
    await onSheet(player, actor, "removeWound", { woundId: "w2" });
    expect([woundsOf(actor), said()]).toEqual([[13, 2, 1], expect.stringContaining("must roll")]);
  });

  test.each(["approval", "blind"])("a GM's choice settles the whole of Shattered: %s", async (way) => {
    const actor = await toad(9, 2, 1);
    if (way === "approval") await approve();
    await death(actor, 1, way === "blind" && { mode: way });
    await onSheet(gm, actor, "meetFate", { value: "hurt" });
    expect([woundsOf(actor), actor.system.skills.hurt.value, actor.system.fate]).toEqual([[9], 3, ""]);
  });

  test("lowering a boss's skill by hand is its choice", async () => {
    const actor = await boss(9, 2, 1);
    await death(actor, 1);
    await done(actor.update({ "system.skills.hurt.adjustment": -1 }));
    expect([actor.system.skills.hurt.adjustment, actor.system.fate]).toEqual([-1, ""]);
  });

  test("copies of a boss do not owe its fate", async () => {
    const actor = await boss(13, 2, 1);
    await death(actor, 1);
    const { combatants } = await done(gm.game.system.api.addToFight({ actor, count: 2 }));
    expect(combatants.filter((each) => each.actor !== actor).map((each) => each.actor.system.fate)).toEqual(["", ""]);
  });

  test("ending an old fight stands nobody up in another", async () => {
    const actor = await toad(5, 2, 1);
    const [old] = [await done(startFight(gm, [actor])), await done(startFight(gm, [actor]))];
    await death(actor, 2);
    await done(old.delete());
    expect(actor.system.down).toBe(true);
  });

  test("a roll made after the fight leaves the toad up, with its free Recover", async () => {
    const [actor, leech] = [await toad(4, 2), await monster()];
    const fight = await done(startFight(gm, [actor, leech]));
    await bite(leech, actor);
    await done(fight.delete());
    const after = lastCard(gm);
    await death(actor, 3);
    expect([woundsOf(actor), actor.system.down]).toEqual([[2, 3], false]);
    expect(await labels(after)).toContain("Recover");
  });

  test.each([
    ["Broken", 13, "w1"],
    ["Shattered", 9, "hurt"],
  ])("%s, chosen after the fight, does not lay the toad down again", async (_, wound, value) => {
    const actor = await toad(wound, 2, 1);
    const fight = await done(startFight(gm, [actor]));
    const card = await death(actor, 1);
    await done(fight.delete());
    await done(card.delete());
    await onSheet(player, actor, "meetFate", { value });
    expect([actor.system.fate, actor.system.down]).toEqual(["", false]);
  });
});

describe("who is out of it", () => {
  test.each([
    ["its status", (actor) => actor.toggleStatusEffect("dead", { active: true })],
    ["the tracker", (_, fight) => fight.combatants.contents[0].update({ defeated: true })],
  ])("a monster that is marked dead by %s neither attacks nor is frightened", async (_, mark) => {
    const [actor, leech] = [await toad(), await monster()];
    await done(mark(leech, await done(startFight(gm, [leech]))));
    expect(await actions.toadAttack({ actor: leech, targets: [actor] })).toBeNull();
    expect(await actor.rollTest("frighten", { targets: [leech] })).toBeNull();
    expect(said()).toBe("Leech is dead.");
  });

  test("a toad that has fled does not attack", async () => {
    const [actor, leech] = [await toad(), await monster()];
    await done(startFight(gm, [actor, leech]));
    await roll([1, 1, 1], () => actions.flee({ actor }));
    expect(await actions.toadAttack({ actor, targets: [leech] })).toBeNull();
    expect(said()).toBe("Newt has left the fight.");
  });
});

test("an undone Hurt test cannot be made an attack", async () => {
  const actor = await toad();
  const card = await roll([3, 4, 6], () => actor.rollTest("hurt"));
  await press(table, card, /^Undo/);
  expect(await labels(card)).not.toContain("Make it an attack");
});

test("a wound that is typed down to the days rested goes, and can be brought back", async () => {
  const actor = await toad({ value: 5, rested: 3 });
  await done(actor.update({ "system.wounds.w0.value": 2 }));
  expect(woundsOf(actor)).toEqual([]);
  await done(lastCard(gm).undo());
  expect(woundsOf(actor)).toEqual([5]);
});

test("a waived card offers its choice no more", async () => {
  const actor = await toad(13, 2, 1);
  const card = await death(actor, 1);
  expect(await labels(card)).toContain("wound of 2");
  await onSheet(gm, actor, "waiveFate");
  expect(await labels(card)).not.toContain("wound of 2");
});

test("a death roll goes back in place after its wound was retyped", async () => {
  const actor = await toad(12, 3, 1);
  const card = await death(actor, 1);
  await done(actor.update({ "system.wounds.w0.value": 13 }));
  expect([await done(card.undo()), await done(card.apply())]).toEqual([true, true]);
  expect([woundsOf(actor), actor.system.fate]).toEqual([[13], "shattered"]);
});
