import { expect, test } from "../support";
import { targetTokens, tokenOf } from "../support/map";

test.use({ world: "sample" });

test("the sample world opens on a scene where a player has a character and something to fight @generations", async ({
  table,
}) => {
  const player = await table.join("player1");
  const scenes = await player.evaluate(() =>
    game.scenes.map(({ tokens }) => [
      tokens.map(({ actor }) => actor.type),
      new Set(tokens.map(({ x, y }) => `${x} ${y}`)).size,
    ]),
  );
  expect(scenes).toEqual([
    [["toad", "toad", "monster", "monster"], 4],
    [["dog", "dog", "npc", "npc"], 4],
  ]);
  // The foes are the first in their packs, where the party's hirelings must not come.
  const names = await player.evaluate(() => game.actors.map(({ name }) => name));
  expect(names.filter((name) => /Porter|Street Guide|Lamp Bearer|Pit Goat/.test(name))).toEqual([]);
  const tokens = await player.evaluate(() => canvas.scene.tokens.map(({ uuid }) => uuid));
  for (const uuid of tokens) await expect(await tokenOf(player, uuid)).toBeInViewport();
  await targetTokens(player, tokens[2]);
  await expect(await tokenOf(player, tokens[2])).toHaveClass(/targeted/);
  await (await tokenOf(player, tokens[0])).dblclick();
  await expect(player.locator(".sheet")).toContainText("Seek");
});
