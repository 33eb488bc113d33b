import type { Stage } from "./stage";
import { within, type Table } from "./tables";

/** Both outlast the work that goes on beside a request, which would otherwise hide a round trip. */
const [QUICK_MS, SLOW_MS] = [400, 1000];
const RUNS = 3;
/** More than the cards that an actor remembers. */
const EARLIER_HITS = 55;
/** Two, and the clock's noise. */
const MOST_TRIPS = 2.2;
const MOST_BYTES = 2000;

export async function playersHit(stage: Stage): Promise<Table> {
  const world = await stage.filled({ items: 20, actors: 12, party: 1, combatants: 0, cards: 0, tokens: 4 });
  const { session } = world;
  const gm = await stage.join(world);
  const hits = await gm.evaluate(() => Object.entries(bench.HITS));
  const oneAtEachTarget = new Map(hits.map(([name, { at }]) => [at, name])).values();
  for (const name of oneAtEachTarget)
    await gm.evaluate(([name, times]) => bench.wearOut(name, times), [name, EARLIER_HITS] as const);
  const player = await stage.join(world, "player1");

  const rows = [];
  for (const [name] of hits) {
    const sizes: number[] = [];
    const quickest = async (delay: number): Promise<number> => {
      const times = [];
      while (times.length < RUNS) {
        await gm.evaluate((name) => bench.wearOut(name, 0), name);
        await player.evaluate(() => bench.quiet());
        const earlier = session.writes.length;
        const land = await player.evaluateHandle((name) => bench.aimHit(name), name);
        session.delay = delay;
        times.push(await land.evaluate((land) => land()));
        session.delay = 0;
        const toActors = session.writes.slice(earlier).filter(({ kind }) => kind === "Actor");
        sizes.push(...toActors.map(({ data }) => Buffer.byteLength(JSON.stringify(data))));
      }
      return Math.min(...times);
    };
    // The work is the same on both lines, so the difference is round trips alone.
    const [quick, slow] = [await quickest(QUICK_MS), await quickest(SLOW_MS)];
    const trips = (slow - quick) / (SLOW_MS - QUICK_MS);
    rows.push([name, within(MOST_TRIPS, trips, 1), within(MOST_BYTES, Math.max(...sizes), 0)]);
  }
  await Promise.all([gm.close(), player.close()]);
  return { title: "A player's hit", head: ["Attack", "Round trips", "Largest write, bytes"], rows };
}
