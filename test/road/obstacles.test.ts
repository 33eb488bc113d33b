import { beforeEach, expect, test } from "vitest";
import { createActor, differences, inBothGenerations, itemOf, look, press } from "./support";

inBothGenerations((theTable) => {
  let table, gm, api, ash, birch, cole, start;
  beforeEach(async () => {
    table = theTable();
    gm = table.gm;
    api = gm.game.system.api;
    const items = [{ name: "Gem", type: "possession", system: { quantity: 3 } }, "dogs-equipment/bow"];
    ash = await createActor(gm, { type: "dog", name: "Ash", system: { hp: { value: 13, max: 13 } }, items });
    [birch, cole] = [
      await createActor(gm, { type: "dog", name: "Birch" }),
      await createActor(gm, { type: "dog", name: "Cole" }),
    ];
    start = table.state();
  });

  const told = () => table.notices.at(-1).message;
  const hit = (amount: number) => api.actions.loseHp({ actor: ash, amount });

  async function refusedThenForced(card, named: string) {
    const before = table.state();
    expect((await look(card)).text).not.toContain("In the way");
    await press(table, card, /^Undo$/);
    expect(differences(before, table.state())).toEqual([]);
    expect(told()).toContain(named);
    expect((await look(card)).text).toContain(named);
    await press(table, card, "Undo all of it");
    expect((await look(card)).states).not.toContain("applied");
  }

  test("a number typed after two cards survives the undo and return of the first", async () => {
    const [first] = [await hit(1), await hit(1)];
    await ash.update({ "system.hp.value": 10 });
    await first.undo();
    expect(ash.system.hp.value).toBe(11);
    await first.apply();
    expect(ash.system.hp.value).toBe(10);
  });

  test("one click undoes a gift and the gifts that followed it, with one write to each actor", async () => {
    const first = await api.giveItem(itemOf(ash, "Gem"), birch);
    const later = [await api.giveItem(itemOf(birch, "Gem"), cole), await api.giveItem(itemOf(cole, "Gem"), birch)];
    const written = table.writes.length;
    await refusedThenForced(first, (await look(later[0])).title);
    expect(differences(start, table.state())).toEqual([]);
    for (const card of later) expect((await look(card)).states).toEqual(["undone"]);
    expect(table.writes.slice(written).filter(({ kind }) => kind === "Actor")).toHaveLength(3);
  });

  test("a shot from a bow that was given away waits for the gift, and the gift for the taker's shot", async () => {
    const shot = await itemOf(ash, "bow").use({ targets: [] });
    await api.giveItem(itemOf(ash, "bow"), birch);
    gm.preview.queueDice([1]);
    await api.actions.reload({ item: itemOf(birch, "bow") });
    expect((await look(shot)).states).toEqual(["applied", "applied"]);
    await refusedThenForced(shot, "the card");
    expect(differences(start, table.state())).toEqual([]);
  });

  test("a later card is still named, and undone, once it has left the chat", async () => {
    const first = await api.giveItem(itemOf(ash, "Gem"), birch);
    const later = await api.giveItem(itemOf(birch, "Gem"), cole);
    const { title } = await look(later);
    await later.delete();
    await refusedThenForced(first, title);
    expect(differences(start, table.state())).toEqual([]);
  });

  test("goods used up by hand are in the way, until a GM says otherwise", async () => {
    const gift = await api.giveItem(itemOf(ash, "Gem"), birch);
    await itemOf(birch, "Gem").update({ "system.quantity": 1 });
    await refusedThenForced(gift, "change to Gem");
    expect(differences(start, table.state())).toEqual([]);
  });

  test.each([
    ["a loss", 5, 10],
    ["a cure", 13, 13],
    ["more than the maximum", 20, 20],
  ])("undoing a hit of 5 keeps %s that was typed after it", async (_, typed, left) => {
    const card = await hit(5);
    await ash.update({ "system.hp.value": typed });
    expect([await card.undo(), ash.system.hp.value]).toEqual([true, left]);
  });

  test("an unlinked token and a duplicate keep out of their original's cards", async () => {
    const card = await hit(5);
    const twin = await gm.Actor.create({ ...ash.toObject(), name: "Twin" });
    const scene = await gm.Scene.create({ name: "Yard" });
    const prototype = await ash.getTokenDocument({ actorLink: false });
    const [token] = await scene.createEmbeddedDocuments("Token", [prototype.toObject()]);
    const onToken = await api.actions.loseHp({ actor: token.actor, amount: 2 });
    await card.undo();
    expect([ash, twin, token.actor].map(({ system }) => system.hp.value)).toEqual([13, 8, 6]);
    await onToken.undo();
    expect(token.actor.system.hp.value).toBe(8);
  });

  test("a hit writes only its own receipt, however many came before, and the oldest card is then settled", async () => {
    await ash.update({ "system.hp": { value: 900, max: 900 } });
    const cards = [];
    for (let count = 0; count < 52; count++) cards.push(await hit(1));
    expect(table.writes.at(-1)).toMatchObject({ kind: "Actor" });
    expect(table.writes.at(-1).bytes).toBeLessThan(2000);
    expect(await look(cards[1])).toMatchObject({ states: ["settled"], buttons: [] });
    expect([await cards[1].apply(), await cards[1].undo(), await cards[2].undo()]).toEqual([false, false, true]);
    expect(ash.system.hp.value).toBe(849);
  });
});
