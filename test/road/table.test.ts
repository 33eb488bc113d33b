import { describe, expect, test } from "vitest";
import { aim, createActor, CUT_OFF, differences, itemOf, look, lookInLog, openTable, takeComplaints } from "./support";

const HP = { value: 20, max: 20 };

describe.each([13, 14] as const)("the table in Node, as v%i", (generation) => {
  async function seat(options = {}) {
    const table = await openTable({ generation, ...options });
    const { gm } = table;
    const items = [{ from: "dogs-equipment/sword", system: { equipped: true } }];
    await createActor(gm, { type: "dog", name: "Mange", owner: "player1", system: { hp: HP }, items });
    await createActor(gm, { type: "npc", name: "Thug", system: { hp: HP } });
    return table;
  }

  function swing({ game, preview }, dice: number[], aimed = true) {
    preview.queueDice(dice);
    return itemOf(game.actors.getName("Mange"), "sword").use({ targets: aimed ? [game.actors.getName("Thug")] : [] });
  }

  test("a player's hit reaches every client and chat log", async () => {
    const table = await seat({ drawn: true });
    const player = await table.join("player1");
    const card = await swing(player, [15, 4]);
    await table.idle();
    for (const client of [table.gm, player]) {
      expect(client.game.actors.getName("Thug").system.hp.value).toBe(16);
      expect(lookInLog(client, card).states).toEqual(["applied"]);
    }
    expect(table.writes.at(-1)).toMatchObject({ kind: "Actor", userId: table.gm.game.userId });
  });

  test("a hit waits while the GM is away, and a player is told that it is not theirs to undo", async () => {
    const table = await seat();
    const player = await table.join("player1");
    await table.leave(table.gm);
    const card = await swing(player, [15, 4]);
    expect((await look(card)).states).toEqual(["waiting"]);
    const gm = await table.join("gm");
    await gm.game.messages.get(card.id).apply();
    expect(table.state()["Thug.hp.value"]).toBe(16);
    expect(await card.undo()).toBe(false);
    expect(table.notices.at(-1)).toMatchObject({ seat: "player1", type: "warning" });
  });

  test("a reset and a seed give the same play again", async () => {
    const table = await seat();
    const [start, before] = [await table.save(), table.state()];
    const plays = [];
    for (const seed of [5, 5, 6]) {
      table.seed(seed);
      const card = await swing(table.gm, [15], false);
      expect(await aim(table, card, "Thug")).toBe(true);
      expect(differences(before, table.state())).toHaveLength(1);
      plays.push([card.id, table.state()]);
      await table.reset(start);
      expect(table.state()).toEqual(before);
      expect(table.gm.game.actors.getName("Thug").system.hp.value).toBe(20);
      expect(table.gm.game.messages.size).toBe(0);
    }
    expect(plays[1]).toEqual(plays[0]);
    expect(plays[2]).not.toEqual(plays[0]);
  });

  test("a cut lets so many writes land, and no more", async () => {
    const table = await seat();
    const thug = table.gm.game.actors.getName("Thug");
    table.cutAfter(1);
    await thug.update({ "system.coins": 1 });
    await expect(thug.update({ "system.coins": 2 })).rejects.toThrow(CUT_OFF);
    expect(table.state()["Thug.coins"]).toBe(1);
    expect(table.reconnect()).toBe(true);
    await thug.update({ "system.coins": 3 });
    expect(table.state()["Thug.coins"]).toBe(3);
  });

  test("the server still refuses what a player may not write", async () => {
    const table = await seat();
    const { game } = await table.join("player1");
    await expect(game.actors.getName("Thug").update({ "system.coins": 9 })).rejects.toThrow("lacks permission");
    expect(takeComplaints()).toHaveLength(1);
  });

  test("good markup is saved as it was written", async () => {
    const table = await seat();
    const notes = "First <p>and <em>then</em></p>";
    await table.gm.game.actors.getName("Thug").update({ "system.details.biography.value": notes });
    expect(table.state()["Thug.details.biography.value"]).toBe(notes);
  });

  test("a saved world opens, and its cards draw", async () => {
    const { gm } = await openTable({ generation, world: "test/fixtures/world-format-1.json" });
    const shown = await Promise.all(gm.game.messages.map(look));
    expect(shown.flatMap(({ states }) => states)).toContain("applied");
  });
});
