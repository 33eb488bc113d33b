import { costsOf, type Cost, type Costs } from "./costs";
import { ms, ratio, sum } from "./figures";
import type { Cell } from "./page/measure";
import { ROADS } from "./page/cases";
import type { Stage } from "./stage";
import type { Table } from "./tables";
import { filledWorld, TENFOLD, USUAL } from "./worlds";

const MOST_GROWTH = 12;
const SIZE_RUNS = 3;
const LOG_RUNS = 21;
const LOG_ACTIONS = ["toadAttack", "dogAttack", "useSkill"];

function nameOf({ row, road }: Cell): string {
  return `${row}, ${road}`;
}

function both({ costs }: Costs, part: keyof Cost): string {
  return costs.map((cost) => ms(cost[part])).join(" → ");
}

function growth({ costs: [usual, grown] }: Costs, part: keyof Cost = "wait"): number {
  return usual && grown ? grown[part] / usual[part] : NaN;
}

function windowTable(timed: Costs[]): Table {
  const rows = timed.map((each) => [
    each.row,
    both(each, "wait"),
    ratio(growth(each), MOST_GROWTH),
    both(each, "ours"),
  ]);
  return { title: "Windows", head: ["Window", "Wait, ms", "Ratio", "Our script, ms"], rows };
}

function actionTable(timed: Costs[]): Table {
  const rows = [...new Set(timed.map(({ row }) => row))].map((name) => {
    const roads = ROADS.map((wanted) => timed.find(({ row, road }) => row === name && road === wanted));
    const taken = roads.flatMap((each) => each ?? []);
    const worst = ratio(Math.max(...taken.map((each) => growth(each))), MOST_GROWTH);
    const ours = taken.slice(0, 1).map((first) => both(first, "ours"));
    return [name, ...roads.map((each) => (each ? both(each, "wait") : "")), worst, ...ours];
  });
  return { title: "Actions", head: ["Wait, ms", ...ROADS, "Worst ratio", "Our script"], rows };
}

export async function bySize(stage: Stage, cases: RegExp): Promise<Table[]> {
  const wanted = (cell: Cell): boolean => cases.test(nameOf(cell));
  const timed = await costsOf(stage, { sizes: [USUAL, TENFOLD], wanted, runs: SIZE_RUNS });
  if (!timed.length) throw new Error(`No case matches ${String(cases)}.`);
  const isWindow = ({ road }: Cell): boolean => road === "Open";
  return [windowTable(timed.filter(isWindow)), actionTable(timed.filter((each) => !isWindow(each)))];
}

/** An action's roads as one. Alone, the short ones are within the profiler's grain, and their ratios are noise. */
function together(row: string, parts: Costs[]): Costs {
  const total = (world: number, part: keyof Cost): number => sum(parts.map(({ costs }) => costs[world]?.[part] ?? NaN));
  return { row, road: "", costs: [0, 1].map((world) => ({ wait: total(world, "wait"), ours: total(world, "ours") })) };
}

export async function byLogLength(stage: Stage): Promise<Table[]> {
  const sizes = [USUAL, { ...USUAL, cards: TENFOLD.cards }];
  const wanted = ({ row, road }: Cell): boolean =>
    LOG_ACTIONS.includes(row) && (road === "Call" || road === "Player's click");
  const timed = await costsOf(stage, { sizes, wanted, runs: LOG_RUNS });
  const rows = LOG_ACTIONS.map((name) => {
    const all = together(
      name,
      timed.filter(({ row }) => row === name),
    );
    return [name, both(all, "wait"), ratio(growth(all)), both(all, "ours"), ratio(growth(all, "ours"))];
  });
  return [{ title: "Ten times the chat log", head: ["Action", "Wait, ms", "Ratio", "Our script, ms", "Ratio"], rows }];
}

export async function instants(stage: Stage): Promise<Table[]> {
  const page = await stage.join(await filledWorld(stage, { ...USUAL, actors: 4, combatants: 0, cards: 0 }));
  const timed = await page.evaluate(() => bench.timeInstants());
  await page.close();
  const rows = timed.map(([member, time]) => [member, (time * 1000).toFixed(0)]);
  return [{ title: "Calls that touch no document", head: ["Call", "µs"], rows }];
}
