import { median, ms, ratio } from "./figures";
import type { Batch } from "./page/redraws";
import { startProfile } from "./profile";
import type { Stage } from "./stage";
import type { Table } from "./tables";
import { filledWorld, TENFOLD, USUAL } from "./worlds";

const RUNS = 7;
const MOST_SHARE = 2;

function each({ start, end, count }: Batch): number {
  return (end - start) / count;
}

async function rowsFor(stage: Stage, items: number, sheets: "SHEET_TYPES" | "ACTOR_TYPES"): Promise<string[][]> {
  const page = await stage.join(await filledWorld(stage, { items, actors: 4, party: 1, combatants: 0, cards: 0 }));
  const stop = await startProfile(page);
  const timed = [];
  for (const type of await page.evaluate((sheets) => bench[sheets], sheets)) {
    const runs = await page.evaluate(([type, runs]) => bench.timeRedraws(type, runs), [type, RUNS] as const);
    timed.push({ type, runs });
  }
  const ourTime = await stop();
  await page.close();

  return timed.map(({ type, runs }) => {
    const bare = median(runs.map((run) => each(run.bare)));
    const ours = median(runs.map(({ whole }) => ourTime(whole.start, whole.end) / whole.count));
    const rest = median(runs.map(({ whole, template }) => each(whole) - each(template)));
    const name = items === USUAL.items ? type : `${type}, ${items} items`;
    return [name, ms(bare), ms(ours), ratio(ours / bare, MOST_SHARE), ms(rest), ratio(rest / bare, MOST_SHARE)];
  });
}

export async function redraws(stage: Stage): Promise<Table[]> {
  const head = ["Sheet", "Bare, ms", "Our script, ms", "Ratio", "All but the template, ms", "Ratio"];
  const rows = [
    ...(await rowsFor(stage, USUAL.items, "SHEET_TYPES")),
    ...(await rowsFor(stage, TENFOLD.items, "ACTOR_TYPES")),
  ];
  return [{ title: "A sheet's redraw", head, rows }];
}
