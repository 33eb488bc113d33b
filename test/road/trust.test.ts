import { beforeAll, beforeEach, expect, test } from "vitest";
import { createActor, differences, itemOf, look, openTable, press, type Saved, type Table } from "./support";

let table: Table, player, saved: Saved;
const mine = (name: string) => player.game.actors.getName(name);
const theirs = (name: string) => table.gm.game.actors.getName(name);
const onGm = ({ id }) => table.gm.game.messages.get(id);

beforeAll(async () => {
  table = await openTable();
  const skills = ["bless", "charm", "luck"].map((slug) => `dogs-skills/${slug}`);
  const items = [{ from: "dogs-equipment/sword", system: { equipped: true } }, ...skills];
  await createActor(table.gm, { type: "dog", name: "Mange", owner: "player1", system: { level: 1 }, items });
  for (const name of ["Thug", "Captain"])
    await createActor(table.gm, { type: "npc", name, system: { coins: 9, hp: { value: 30, max: 30 } } });
  player = await table.join("player1");
  saved = await table.save();
});
beforeEach(() => table.reset(saved));

async function swing(options = {}) {
  player.preview.queueDice([15, 4]);
  const card = await itemOf(mine("Mange"), "sword").use({ targets: [mine("Thug")], ...options });
  await table.idle();
  return card;
}

/** Posts a card as the player, and presses every button that a player has. Gives what changed. */
async function post(data, options = {}) {
  const before = table.state();
  const card = await player.ChatMessage.create({ ...data, author: player.game.user.id, _stats: undefined }, options);
  await table.idle();
  await card.apply();
  await card.undo();
  await table.idle();
  return differences(before, table.state());
}

async function blueprint() {
  const card = await swing();
  const data = card.toObject();
  await table.reset(saved);
  return data;
}

test.each([
  ["more damage", (row) => (row.changes[0].by = -25)],
  ["another path", (row) => (row.changes[0].path = "coins")],
  ["no wait for the GM's word", (row) => (row.timing = "cost")],
  [
    "another holder",
    (row) => {
      row.changes.push({ ...row.changes[0], holder: mine("Captain").uuid });
      row.holders.push(mine("Captain").uuid);
    },
  ],
])("a card that was written with %s does only what its dice come to, and says so", async (_, forge) => {
  const data = await blueprint();
  forge(data.system.outcome.rows[0]);
  expect(await post(data)).toEqual(["Thug.hp.value: 30 -> 25"]);
  const [row] = table.gm.game.messages.contents.at(-1).system.outcome.rows;
  expect(row).toMatchObject({ timing: "now", holders: [mine("Thug").uuid], changes: [{ path: "hp.value", by: -5 }] });
});

test("a card cannot vouch for an opponent's numbers, nor borrow an actor", async () => {
  await theirs("Thug").update({ "system.ac.value": 10 });
  const data = await blueprint();
  await theirs("Thug").update({ "system.ac.value": 30 });
  const soft = { ...theirs("Thug").toObject().system, ac: { value: 0 } };
  data.system.snapshots.push({ uuid: mine("Thug").uuid, system: soft, effects: [], items: [] });
  expect(await post(data)).toEqual([]);

  await theirs("Thug").update({ "system.ac.value": 10 });
  expect(await post({ ...data, system: { ...data.system, actor: mine("Captain").uuid, item: "" } })).toEqual([]);
});

test("editing a card that waits changes neither what it does nor what the GM reads", async () => {
  await table.gm.game.settings.set("dogs-and-toads", "gmApproves", true);
  const card = await swing();
  const [row] = card.toObject().system.outcome.rows;
  const text = { ...row.text, slots: { damage: 1 } };
  await card.update({
    "system.outcome.rows": [{ ...row, text, timing: "cost", changes: [{ ...row.changes[0], by: -25 }] }],
  });
  expect(await card.apply()).toBe(false);
  expect((await look(onGm(card))).rows[0].text).toContain("5 damage");
  await onGm(card).apply();
  expect(theirs("Thug").system.hp.value).toBe(25);
});

test("a card posted under the id of a cleared one has no power over its results", async () => {
  const old = await table.gm.game.system.api.actions.loseHp({ actor: theirs("Thug"), amount: 7 });
  const data = old.toObject();
  await old.delete();
  await table.idle();
  const system = { ...data.system, actor: mine("Mange").uuid, snapshots: [] };
  expect(await post({ ...data, system }, { keepId: true })).toEqual([]);
  expect(theirs("Thug").system.hp.value).toBe(23);
});

test("an answer cannot name a row, and so cancel it", async () => {
  const hit = await table.gm.game.system.api.actions.loseHp({ actor: theirs("Mange"), amount: 3 });
  await table.idle();
  await mine("Mange").rollTest("dex", { answers: `${hit.id}-${mine("Mange").uuid}` });
  await table.idle();
  expect([theirs("Mange").system.hp.value, (await look(hit)).states]).toEqual([5, ["applied"]]);
});

test("a player who trims their card's rows cannot undo the cost alone", async () => {
  const card = await itemOf(mine("Mange"), "charm").use({ targets: [mine("Thug")] });
  const [cost, charm] = card.toObject().system.outcome.rows;
  const before = table.state();
  await card.update({ "system.outcome.rows": [cost] });
  expect(await card.undo()).toBe(false);
  await card.update({ "system.outcome.rows": [cost, { ...charm, holders: [], changes: [] }] });
  expect(differences(before, table.state())).toEqual([]);
  expect(await card.undo()).toBe(true);
  await table.idle();
  expect([theirs("Thug").effects.size, itemOf(theirs("Mange"), "charm").system.uses.spent]).toEqual([0, 0]);
});

test("a card that waits is applied as it says after its actor has changed hands and lost the weapon", async () => {
  await table.gm.game.settings.set("dogs-and-toads", "gmApproves", true);
  const card = onGm(await swing());
  await theirs("Mange").update({ [`ownership.${player.game.user.id}`]: 0 });
  await itemOf(theirs("Mange"), "sword").delete();
  expect(await card.apply()).toBe(true);
  expect(theirs("Thug").system.hp.value).toBe(25);
});

test("a card for the player alone is the GM's too once it changes an opponent", async () => {
  expect(onGm(await swing({ mode: "self" })).isContentVisible).toBe(true);

  const unaimed = await swing({ mode: "self", targets: [] });
  expect(onGm(unaimed).isContentVisible).toBe(false);
  await press(table, unaimed, "Choose a target");
  const entries = [...player.document.querySelectorAll(".dt-picker [data-action=pick]")];
  entries.find(({ textContent }) => textContent.includes("Captain")).click();
  await table.idle();
  expect([theirs("Captain").system.hp.value, onGm(unaimed).isContentVisible]).toEqual([25, true]);
});

test.each(["__proto__.polluted", "constructor.prototype.polluted", "hp.__proto__"])(
  "a change on a player's own sheet cannot reach %s",
  async (path) => {
    const data = await blueprint();
    const holder = mine("Mange").uuid;
    Object.assign(data.system.outcome.rows[0], {
      holders: [holder],
      changes: [{ kind: "set", holder, path, to: { polluted: true } }],
    });
    expect(await post(data)).toEqual([]);
    expect(theirs("Mange").toObject().polluted).toBeUndefined();
  },
);
