import type { Preview } from "../preview/server/index";
import type { Size } from "./page/world";
import type { Stage } from "./stage";

export const USUAL: Size = { items: 20, actors: 100, party: 4, combatants: 10, cards: 200 };
export const TENFOLD: Size = { items: 200, actors: 1000, party: 40, combatants: 100, cards: 2000 };

export async function filledWorld(stage: Stage, size: Size): Promise<Preview> {
  const world = await stage.emptyWorld();
  const page = await stage.join(world);
  await page.evaluate((size) => bench.populate(size), size);
  await page.close();
  return world;
}
