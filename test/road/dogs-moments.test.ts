import { beforeEach, describe, expect, test } from "vitest";
import { createActor, inBothGenerations, itemOf, lastCard, look, packEntry, press, startFight } from "./support";

inBothGenerations((theTable) => {
  let table, gm, actions, foe;
  beforeEach(async () => {
    table = theTable();
    gm = table.gm;
    actions = gm.game.system.api.actions;
    const system = { level: 3, ac: { value: 15 }, hp: { value: 90, max: 99 } };
    foe = await createActor(gm, {
      type: "npc",
      name: "Thug",
      system,
      items: ["dogs-skills/heal", "dogs-skills/curse"],
    });
  });

  function dog(...items: any[]) {
    const system = { level: 4, coins: 50, hp: { value: 40, max: 40 } };
    const all = items.map((item) => (item.from || item.includes("/") ? item : `dogs-skills/${item}`));
    return createActor(gm, { type: "dog", name: "Mange", owner: "player1", system, items: all });
  }
  function roll(dice: number[], act: () => Promise<any>) {
    gm.preview.queueDice(dice);
    return act();
  }
  const hit = (actor, amount = 5) => actions.loseHp({ actor, amount });
  const use = (actor, slug: string, dice = [], targets = [actor]) =>
    roll(dice, () => itemOf(actor, slug).use({ targets }));
  const offers = async (card, label: string) => (await look(card)).buttons.some((each) => each.label.includes(label));
  const hp = ({ system }) => system.hp.value;
  const said = () => table.notices.at(-1)?.message;

  describe("a reaction has its moment", () => {
    test.each([
      ["a New Day", (actor) => actions.newDay({ actor })],
      ["the dog's next deed", (actor) => actor.rollTest("dex")],
    ])("%s ends it", async (_, next) => {
      const actor = await dog("dodge");
      const card = await hit(actor);
      expect(await offers(card, "Dodge")).toBe(true);
      await next(actor);
      expect(await offers(card, "Dodge")).toBe(false);
      expect(await itemOf(actor, "dodge").use({ card: card.id, row: actor.uuid })).toBeNull();
      expect([said(), hp(actor)]).toEqual(["It is too late to answer that with Dodge.", 35]);
    });

    test("a dog that is down may dodge the blow, but not once stabilised, nor dodge nothing", async () => {
      const [actor, medic] = [await dog("dodge"), await dog("stabilise")];
      const card = await hit(actor, 44);
      expect(await offers(card, "Dodge")).toBe(true);
      await (await use(medic, "stabilise", [], [actor])).apply();
      expect([hp(actor), await offers(card, "Dodge")]).toEqual([1, false]);
      await actor.update({ "system.hp.value": 0 });
      expect(await itemOf(actor, "dodge").use()).toBeNull();
    });

    test("in a fight it lasts until the end of the next round", async () => {
      const actor = await dog("dodge");
      const fight = await startFight(gm, [actor, foe]);
      const card = await hit(actor);
      await actor.rollTest("dex");
      for (const open of [true, false]) {
        await fight.nextRound();
        await table.idle();
        expect(await offers(card, "Dodge")).toBe(open);
      }
    });

    test("from the sheet it answers the newest card that it can", async () => {
      const actor = await dog("dodge");
      await hit(actor, 3);
      await hit(actor, 5);
      await gm.ChatMessage.create({ content: "Ouch" });
      await itemOf(actor, "dodge").use();
      expect(hp(actor)).toBe(37);
    });
  });

  describe("Luck changes the d20 and nothing else", () => {
    const luck = (card, face: number) => roll([face], () => press(table, card, "Luck")).then(() => lastCard(gm));
    const punch = (actor, dice) => roll(dice, () => actions.dogAttack({ actor, targets: [foe] }));

    test("a Bless die stands", async () => {
      const actor = await dog("luck", "bless");
      await use(actor, "bless", [3]);
      const first = await punch(actor, [2, 5, 1, 1]);
      const [again] = (await luck(first, 10)).rolls;
      expect([again.dice.length, again.total]).toEqual([1, first.rolls[0].total + 8]);
    });

    test("a later Bless adds none", async () => {
      const [actor, priest] = [await dog("luck"), await dog("bless")];
      const first = await punch(actor, [2, 1]);
      await use(priest, "bless", [3], [actor]);
      expect((await luck(first, 10)).rolls[0].total).toBe(first.rolls[0].total + 8);
    });

    test("a bow can still be reloaded", async () => {
      const actor = await dog("luck", "dogs-equipment/crossbow");
      expect(await offers(await luck(await use(actor, "crossbow", [2, 1], [foe]), 3), "Reload")).toBe(true);
    });

    test("Luck answers Luck, and only the last roll counts", async () => {
      const actor = await dog("luck");
      const second = await luck(await punch(actor, [2, 3]), 20);
      const wounded = hp(foe);
      expect(wounded).toBeLessThan(90);
      const third = await luck(second, 1);
      expect(hp(foe)).toBe(90);
      await luck(third, 19);
      expect([hp(foe), itemOf(actor, "luck").system.uses.spent]).toEqual([wounded, 3]);
    });
  });

  test("each Berserk costs its 2d6 once, and a New Day ends it and Bless", async () => {
    const actor = await dog("berserk", "bless");
    await use(actor, "berserk", [4]);
    await use(actor, "berserk", [4, 1, 2]);
    await use(actor, "berserk", [4, 2, 2]);
    await use(actor, "bless", [4]);
    expect([hp(actor), actor.effects.size]).toEqual([33, 2]);
    const day = await roll([5, 5], () => actions.newDay({ actor }));
    await table.idle();
    expect([hp(actor), actor.effects.size]).toEqual([23, 0]);
    await day.undo();
    await table.idle();
    expect([hp(actor), actor.effects.size]).toEqual([33, 2]);
  });

  test("two spell items bought together each have their uses, and three daggers are one row", async () => {
    const actor = await dog();
    const [ring] = await gm.game.packs.get("dogs-and-toads.dogs-equipment").getDocuments({ type: "spellItem" });
    const dagger = await packEntry(gm, "dogs-equipment/dagger");
    for (const [goods, quantity] of [
      [ring, 2],
      [dagger, 3],
    ])
      await actions.buy({ actor, quantity, quote: await actions.quotePrice({ goods, price: 1 }) });
    expect(actor.items.map(({ system }) => system.quantity)).toEqual([1, 1, 3]);
  });

  test("Crack Swing can be made with fists, by a dog that carries a sword", async () => {
    const actor = await dog("crack-swing", "dogs-equipment/sword");
    const card = await itemOf(actor, "crack-swing").use({ targets: [foe], weapon: "fists" });
    expect((await look(card)).text).toContain("Fists");
    expect(hp(foe)).toBeLessThan(90);
  });

  test("a skill that is known is neither dropped nor learned again", async () => {
    const actor = await dog("dodge");
    const skill = await packEntry(gm, "dogs-skills/dodge");
    await actor.createEmbeddedDocuments("Item", [gm.game.items.fromCompendium(skill)]);
    await actions.learnSkill({ actor, skill: skill.uuid });
    expect(table.notices.map(({ message }) => message)).toEqual(Array(2).fill("Mange already knows Dodge."));
    expect(actor.items.size).toBe(1);
  });

  test("the damage in large type is what is dealt, favoured armour included", async () => {
    const actor = await dog("dogs-equipment/sword");
    const { rolls } = await use(actor, "sword", [20, 3], [foe]);
    expect(90 - hp(foe)).toBeGreaterThan(3);
    expect(rolls[1].total).toBe(90 - hp(foe));
  });

  test("what an NPC's card says in the open is the same at any level", async () => {
    const actor = await dog();
    const inTheOpen = async (level: number) => {
      await foe.update({ "system.level": level });
      const cards = [
        await roll([9, 2], () => actions.dogAttack({ actor: foe, targets: [] })),
        await use(foe, "heal", [2]),
        await use(foe, "curse", [2], [actor]),
      ];
      return cards.map(({ system: { outcome } }) => [
        outcome.verdict,
        outcome.lines.filter(({ secret }) => !secret),
        outcome.rows.map(({ text }) => text.key.endsWith("SpentUnseen") || text),
      ]);
    };
    expect(await inTheOpen(3)).toEqual(await inTheOpen(7));
  });
});
