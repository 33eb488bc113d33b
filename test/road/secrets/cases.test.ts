import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { click, closeWindows, itemOf, lastCard, look, press, type Saved } from "../support";
import { HIDDEN, marksIn, openStage, pageOf, trackerOf, wounds, type Stage } from "./stage";

let stage: Stage, table, gm, player, saved: Saved;

const it = (kind: string, client = gm) => client.fromUuidSync(stage.opponents[kind]);
const hero = (client = player) => client.fromUuidSync(stage.hero);
const fight = () => gm.game.combats.get(stage.fight);
const rowOf = (kind: string) => fight().combatants.find(({ actor }) => actor === it(kind));
const playersLog = () => player.game.messages.filter(({ visible }) => visible).map(({ id, alias }) => ({ id, alias }));
const asPlayerSees = ({ id }) => look(player.game.messages.get(id));

async function leaks(client = player) {
  await table.idle();
  return marksIn(await pageOf(client), stage);
}

function playing(game: "toads" | "dogs") {
  beforeAll(async () => {
    stage = await openStage(game);
    ({ table, gm, player } = stage);
    saved = await table.save();
  });
  beforeEach(async () => {
    for (const client of [gm, player]) await closeWindows(client);
    await table.reset(saved);
  });
}

describe.each(["toads", "dogs"] as const)("in %s", (game) => {
  playing(game);
  const attack = (client, request) =>
    client.game.system.api.actions[{ toads: "toadAttack", dogs: "dogAttack" }[game]](request);
  const aTest = { toads: "seek", dogs: "dex" }[game];

  test("the GM's page has the marks that a player's lacks", async () => {
    await attack(gm, { actor: it("hidden"), targets: [it("linked")] });
    const found = (await leaks(gm)).join();
    for (const mark of ["Truename Hidden", "trueface", game === "dogs" ? "111" : "610"]) expect(found).toContain(mark);
    expect(await leaks()).toEqual([]);
  });

  test.each(HIDDEN)("an attack by someone %s is private unless the GM says otherwise", async (kind) => {
    await attack(gm, { actor: it(kind), targets: [hero(gm)] });
    await table.idle();
    expect(playersLog()).toEqual([]);
    await attack(gm, { actor: it(kind), targets: [], mode: "public" });
    await table.idle();
    expect(playersLog().map(({ alias }) => alias)).toEqual([it(kind).name]);
  });

  test("a whole round of turns shows nothing of the hidden", async () => {
    const acted = new Set();
    await fight().rollAll();
    for (let turn = 0; turn < fight().combatants.size; turn++) {
      await table.idle();
      acted.add(fight().combatant.actor.uuid);
      expect(await leaks()).toEqual([]);
      expect(await trackerOf(player)).not.toMatch(/\bHidden\b/);
      await fight().nextTurn();
    }
    expect([...acted]).toEqual(expect.arrayContaining(HIDDEN.map((kind) => stage.opponents[kind])));
  });

  test.each([
    ["hidden", (row) => row.update({ hidden: true })],
    ["removed", (row) => row.token.delete().then(() => row.parent.combatants.has(row.id) && row.delete())],
  ])("a player's pick that is then %s is let go", async (_, change) => {
    await trackerOf(player);
    const row = rowOf("linked");
    await click(table, { element: player.ui.combat.element.querySelector(`[data-key=target-${row.id}]`) });
    expect((await attack(player, { actor: hero() })).system.targets).toEqual([stage.opponents.linked]);
    await change(row);
    await table.idle();
    expect((await attack(player, { actor: hero() })).system.targets).toEqual([]);
  });

  test("a player is offered only those in view as targets, as the table knows them", async () => {
    await press(table, await attack(player, { actor: hero(), targets: [] }), "Choose a target");
    const names = [...player.document.querySelectorAll(".dt-picker [data-action=pick] strong")];
    expect(names.map(({ textContent }) => textContent).sort()).toEqual(["Hero", "Shadow", "Stranger", "Thug"]);
    expect(await leaks()).toEqual([]);
  });

  test("a hidden target that the GM adds to an open card stays off it for players", async () => {
    await press(table, await attack(gm, { actor: it("ordinary"), targets: [] }), "Choose a target");
    const entries = [...gm.document.querySelectorAll(".dt-picker [data-action=pick]")];
    await click(table, { element: entries.find(({ textContent }) => textContent.includes("Truename Hidden")) });
    expect((await look(lastCard(gm))).text).toContain("Truename Hidden");
    expect(await leaks()).toEqual([]);
  });

  test.each(["harm", "restore", "setCondition"])(
    "%s for the party and the hidden together shows the party its part",
    async (action) => {
      const { actions } = gm.game.system.api;
      const card = await actions[action]({
        targets: [hero(gm), ...HIDDEN.map((kind) => it(kind))],
        amount: 7,
        condition: "blind",
      });
      expect(await leaks()).toEqual([]);
      expect((await asPlayerSees(card)).rows.map(({ text }) => text)).toEqual([expect.stringContaining("Hero")]);
      expect((await actions[action]({ targets: [it("hidden")], amount: 7, condition: "blind" })).whisper).not.toEqual(
        [],
      );
    },
  );

  test.each([
    ["linked", "Stranger"],
    ["unlinked", "Shadow"],
  ])("a disguised %s token goes by its own name, on cards and on its limited sheet", async (kind, name) => {
    expect((await attack(gm, { actor: it(kind), targets: [hero(gm)] })).alias).toBe(name);
    expect((await look(await attack(player, { actor: hero(), targets: [it(kind, player)] }))).text).toContain(name);
    const sheet = await it(kind, player).sheet.render({ force: true });
    expect(sheet.element.textContent).toContain(name);
    expect(await leaks()).toEqual([]);
  });

  test("a disguise holds with no fight, on a map that the GM has left", async () => {
    await fight().delete();
    await gm.Scene.create({ name: "Cellar", active: true });
    await table.idle();
    expect((await it("linked").rollTest(aTest)).alias).toBe("Stranger");
  });

  test("being hidden in a fight that is only prepared hides nobody from the one being played", async () => {
    const later = await gm.Combat.create({});
    await later.createEmbeddedDocuments("Combatant", [{ actorId: it("ordinary").id, hidden: true }]);
    await table.idle();
    expect(await attack(player, { actor: hero(), targets: [it("ordinary", player)] })).not.toBeNull();
  });

  test("a test asked of the hidden does not name them, and nor does their answer", async () => {
    const { askForTest } = gm.game.system.api;
    await askForTest(aTest, { actors: [it("hidden")] });
    const card = await askForTest(aTest, { actors: [it("hidden"), hero(gm)] });
    await press(table, card, /Truename Hidden/);
    expect(lastCard(gm).alias).toBe("Truename Hidden");
    expect(playersLog().map(({ id }) => id)).toEqual([card.id]);
    expect((await asPlayerSees(card)).text).toContain("Hero: roll");
    expect(await leaks()).toEqual([]);
  });

  test("a gift from someone hidden does not name them", async () => {
    const gift = it("hidden").items.find(({ system }) => system.quantity);
    expect(await gm.game.system.api.giveItem(gift, hero(gm))).not.toBeNull();
    expect(await leaks()).toEqual([]);
  });

  test("a refusal names an opponent only as the player knows it", async () => {
    for (const kind of ["linked", "hidden"]) await it(kind, player).rollTest(aTest);
    await attack(player, { actor: hero(), targets: [it("hidden", player)] });
    expect(player.preview.notifications.map(({ message }) => message)).toEqual([
      "You do not own Stranger.",
      "You do not own someone unseen.",
      "You cannot see that target.",
    ]);
  });
});

describe("in Gully Toads", () => {
  playing("toads");

  test.each(HIDDEN)("a boss that is %s comes round in private", async (kind) => {
    await hero(gm).update({ "system.wounds.w0.fight": "" });
    await it(kind).update({ "system.down": true });
    await fight().delete();
    await table.idle();
    expect([it(kind).system.down, gm.game.messages.size, playersLog()]).toEqual([false, 1, []]);
  });

  test.each(HIDDEN)("a boss that is %s is left off the party's card after the fight", async (kind) => {
    for (const actor of [it(kind), hero(gm)]) await actor.update({ "system.down": true });
    await fight().delete();
    expect(await leaks()).toEqual([]);
    expect((await asPlayerSees(lastCard(gm))).rows.map(({ text }) => text.split(" ")[0])).toEqual(["Hero"]);
    expect(it(kind).system.down).toBe(false);
  });

  test("downtime shows a player neither the rows nor the dice of monsters", async () => {
    await fight().delete();
    await hero(gm).update({ "system.wounds": wounds(false, 5) });
    const card = await gm.game.system.api.actions.downtime({ days: 1, festering: true });
    await table.idle();
    const [theirs, all] = [(await asPlayerSees(card)).text, (await look(card)).text];
    expect(all).toMatch(/Thug.*Thug/);
    expect(theirs).toMatch(/Hero.*Hero/);
    expect(theirs).not.toMatch(/Thug|Stranger|Shadow|Monster|Truename/);
  });

  test("a secret encounter check leaves the same nothing in a player's log, however many dice it took", async () => {
    const { encounter, reaction } = gm.game.system.api.actions;
    await reaction({ name: "Miners" });
    gm.preview.queueDice([4, 1, 1]);
    const cards = [await encounter({}), await encounter({})];
    await table.idle();
    expect(cards.map(({ rolls }) => rolls.length)).toEqual([1, 2]);
    expect(playersLog()).toEqual([]);
  });
});

describe("in Guild Dogs", () => {
  playing("dogs");

  test.each([
    ["sword", 2],
    ["heal", 0],
  ])("an NPC's %s shows a player %i totals, and no face or formula", async (slug, totals) => {
    const card = await itemOf(it("ordinary"), slug).use({ targets: [hero(gm)] });
    await table.idle();
    const [all, theirs] = await Promise.all([gm, player].map(({ game }) => game.messages.get(card.id).renderHTML()));
    const faces = ".dt-die, .dt-roll [data-tooltip-text]";
    expect(all.querySelector(faces)).not.toBeNull();
    expect(theirs.querySelector(faces)).toBeNull();
    expect(theirs.querySelectorAll(".dt-roll-total")).toHaveLength(totals);
  });

  test.each(HIDDEN)("the rage of someone %s ends with the fight, in private", async (kind) => {
    await it(kind).toggleStatusEffect("berserk");
    await fight().delete();
    await table.idle();
    expect([lastCard(gm).system.action, playersLog()]).toEqual(["closingDamage", []]);
  });

  test("the HP that NPCs regain overnight is rolled out of sight", async () => {
    await fight().delete();
    await gm.game.settings.set("dogs-and-toads", "newDayHp", "1d6 + @level");
    const card = await gm.game.system.api.actions.newDay({ targets: [hero(gm), it("ordinary")] });
    expect(await leaks()).toEqual([]);
    expect((await player.game.messages.get(card.id).renderHTML()).querySelectorAll(".dt-roll")).toHaveLength(1);
  });
});

describe("in the compendiums", () => {
  playing("toads");

  test("a player can open no table but those of names and reasons", async () => {
    const open = player.game.packs.filter(({ visible, documentName }) => visible && documentName === "RollTable");
    expect(open.flatMap(({ index }) => index.map(({ name }) => name)).sort()).toEqual([
      "Dog Names",
      "Reasons to Be a Toad",
      "Toad Names",
    ]);
  });

  test("the rules link a GM to the tragedies, and a player only to what they may read", async () => {
    async function linksFor({ game, foundry, fromUuid }) {
      const pages = (await game.packs.get("dogs-and-toads.rules").getDocuments()).flatMap(
        ({ pages }) => pages.contents,
      );
      const { implementation } = foundry.applications.ux.TextEditor;
      const drawn = await Promise.all(
        pages.map((page) => implementation.enrichHTML(page.text.content, { secrets: page.isOwner })),
      );
      return Promise.all([...drawn.join().matchAll(/data-uuid="([^"]+)"/g)].map(([, uuid]) => fromUuid(uuid)));
    }
    expect((await linksFor(gm)).map(({ name }) => name)).toContain("Tragedies: October");
    const links = await linksFor(player);
    expect(links.map(({ name }) => name)).toContain("Toad Names");
    expect(links.filter(({ pack }) => !player.game.packs.get(pack).visible).map(({ name }) => name)).toEqual([]);
  });
});
