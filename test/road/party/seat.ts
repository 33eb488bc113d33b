import { vi } from "vitest";
import { createActor } from "../support";

export const GEM = { name: "Gem", type: "possession" };
export const namesOf = (documents) => documents.map(({ name }) => name).sort();
export const told = (client) => client.preview.notifications.at(-1)?.message;

/** The stash's sheet opens, and a sheet needs a browser. */
export function withoutSheets(client) {
  vi.spyOn(client.foundry.applications.sheets.ActorSheetV2.prototype, "render").mockResolvedValue(null);
  return client;
}

/** Two dogs with a player each, of whom Ann, who plays Mange, is online. She must leave when the test is over. */
export async function seatParty(table) {
  const gm = withoutSheets(table.gm);
  const { api } = gm.game.system;
  const dog = (name, owner, items = []) =>
    createActor(gm, { type: "dog", name, owner, items, system: { level: 1, coins: 50, hp: { value: 3, max: 9 } } });
  const mange = await dog("Mange", "player1", [GEM, "dogs-skills/dodge"]);
  const fang = await dog("Fang", "player2", ["dogs-skills/heal"]);
  await gm.game.settings.set("dogs-and-toads", "newDayHp", "full");
  const ann = withoutSheets(await table.join("player1"));
  const asAnn = ({ uuid }) => ann.fromUuidSync(uuid);
  const done = async (job) => {
    const result = await job;
    await table.idle();
    return result;
  };
  return { table, gm, api, actions: api.actions, ann, mange, fang, asAnn, done, dog };
}
