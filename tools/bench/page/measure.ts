import type { Act, Case } from "./cases";
import { closeWindows, drawn } from "./controls";
import { DOG_FEATURES } from "./dog-features";
import { api, host, must, rewindDice } from "./host";
import { CARD_ROADS, roadsOf } from "./roads";
import { SHARED_FEATURES } from "./shared-features";
import { unwound } from "./states";
import { TOAD_FEATURES } from "./toad-features";
import { WINDOWS } from "./windows";
import { clearLog, newFight } from "./world";

/** A place in a table. A window's road is "Open". */
export interface Cell {
  row: string;
  road: string;
}

/** Times on the page's clock: when an act began, when its result was laid out, and when its last redraw was over. */
export interface Span {
  road: string;
  start: number;
  shown: number;
  quiet: number;
}

/** Longer than the timers by which cards, windows and the tracker follow a change. */
const FOLLOW_UP_MS = 25;

function opening(window: Case): Case {
  return { ...window, arrange: async () => drawn.bind(null, await window.arrange()) };
}

function allCases(): (Cell & Case)[] {
  const features = Object.entries({ ...TOAD_FEATURES, ...DOG_FEATURES, ...SHARED_FEATURES });
  const selfCheck: Case = { covers: ["selfCheck"], arrange: () => () => api("selfCheck") };
  return [
    ...Object.entries(WINDOWS).map(([row, window]) => ({ row, road: "Open", ...opening(window) })),
    ...features.flatMap(([row, feature]) => roadsOf(row, feature).map(([road, each]) => ({ row, road, ...each }))),
    { row: "selfCheck", road: "Call", ...selfCheck },
  ];
}

let cases: (Cell & Case)[] | undefined;

function caseAt({ row, road }: Cell): Case {
  const found = (cases ??= allCases()).find((each) => each.row === row && each.road === road);
  return must(found, `${row}: ${road}`);
}

/** Call once the world is filled. */
export function listCases(): (Cell & Pick<Case, "played" | "covers">)[] {
  return allCases().map(({ row, road, played, covers }) => ({ row, road, played, covers }));
}

async function quiet(): Promise<void> {
  await host.preview.idle();
  await new Promise((resolve) => setTimeout(resolve, FOLLOW_UP_MS));
  await host.preview.idle();
}

let before = { cards: 0, actors: new Set<object>(), fighters: 0 };

/** On the GM's page, before each run. */
export async function prepare(cell: Cell): Promise<void> {
  const { messages, actors, combat } = host.game;
  const fighters = combat?.combatants.contents.length ?? 0;
  before = { cards: messages.contents.length, actors: new Set(actors.contents), fighters };
  rewindDice();
  await caseAt(cell).prepare?.();
}

async function spanOf(road: string, act: Act): Promise<Span> {
  const start = performance.now();
  await act();
  document.body.getBoundingClientRect();
  const shown = performance.now();
  await quiet();
  return { road, start, shown, quiet: performance.now() };
}

/** On the page of whoever acts. Times the case, and then whatever follows it. */
export async function time(cell: Cell): Promise<Span[]> {
  const { arrange, follows } = caseAt(cell);
  await host.preview.idle();
  rewindDice();
  const act = await arrange();
  await quiet();
  const posted = host.game.messages.contents.length;
  const spans = [await spanOf(cell.road, act)];
  await closeWindows();
  const card = follows && host.game.messages.contents[posted];
  if (!card) return spans;
  for (const [road, arrangeOn] of CARD_ROADS) {
    const next = await arrangeOn(card);
    if (next) spans.push(await spanOf(road, next));
  }
  return spans;
}

/** On the GM's page, after each run. It takes back every card and new actor, so that each run meets the same world. */
export async function tidy(): Promise<void> {
  const { messages, actors } = host.game;
  await host.preview.idle();
  for (const card of messages.contents.slice(before.cards).reverse()) if (card.type === "card") await card.undo();
  await unwound();
  if ((host.game.combat?.combatants.contents.length ?? 0) !== before.fighters) await newFight("dogs", before.fighters);
  await clearLog(before.cards);
  await host.Actor.deleteDocuments(actors.contents.filter((actor) => !before.actors.has(actor)).map(({ id }) => id));
}
