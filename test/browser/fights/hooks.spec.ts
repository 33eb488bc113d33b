import { createActor, expect, test } from "../support";

test("a module can veto adding to a fight, and hears who joined", async ({ table }) => {
  const gm = await table.join("gm");
  const ghoul = await createActor(gm, { type: "monster", name: "Ghoul" });
  const seen = await gm.evaluate(async (uuid) => {
    const add = () => game.system.api.addToFight({ actor: fromUuidSync(uuid), count: 2 });
    const joined = [];
    Hooks.once("dogs-and-toads.preAddToFight", ([actor]) => actor.uuid !== uuid);
    Hooks.on("dogs-and-toads.addToFight", (_fight, actors) => joined.push(...actors.map(({ name }) => name)));
    const vetoed = [await add(), game.combats.size, game.actors.size];
    await add();
    return { vetoed, joined };
  }, ghoul);
  expect(seen).toEqual({ vetoed: [null, 0, 1], joined: ["Ghoul 1", "Ghoul 2"] });
});
