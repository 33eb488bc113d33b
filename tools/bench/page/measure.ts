import { allCases, sheetDocument } from "./cases";
import { host, must, rewindDice } from "./host";

/** Times on the page's clock: when an act began, when its result was laid out, and when its last redraw was over. */
export interface Span {
  start: number;
  shown: number;
  quiet: number;
}

/** Longer than the timers by which cards and the tracker follow a change. */
const FOLLOW_UP_MS = 25;

async function quiet(): Promise<void> {
  await host.preview.idle();
  await new Promise((resolve) => setTimeout(resolve, FOLLOW_UP_MS));
  await host.preview.idle();
}

/** Takes back every card posted since, so that each run meets the same world. */
async function tidy(cardsBefore: number): Promise<void> {
  for (const app of host.foundry.applications.instances.values()) if (app.hasFrame) await app.close();
  for (const card of host.game.messages.contents.slice(cardsBefore).reverse()) {
    if (card.type === "card") await card.undo();
  }
}

async function timeOnce(name: string): Promise<Span> {
  const cardsBefore = host.game.messages.contents.length;
  const act = await must(cases[name], name)();
  rewindDice();
  await quiet();
  const start = performance.now();
  const result = await act();
  document.body.getBoundingClientRect();
  const shown = performance.now();
  await quiet();
  const span = { start, shown, quiet: performance.now() };
  if (result === null) console.error(`${name} was refused: ${host.preview.notifications.at(-1)?.message ?? ""}`);
  await tidy(cardsBefore);
  return span;
}

let cases: ReturnType<typeof allCases> = {};

/** Call once the world is filled. */
export function listCases(): string[] {
  cases = allCases();
  return Object.keys(cases);
}

export async function timeCase(name: string, runs: number): Promise<Span[]> {
  const spans: Span[] = [];
  while (spans.length < runs) spans.push(await timeOnce(name));
  return spans;
}

export interface Redraws {
  /** The sheet's template, given a ready view and parsed. */
  template: Batch;
  /** The same, and put in the page. */
  bare: Batch;
  whole: Batch;
}

/** The page's clock moves in tenths of a millisecond, so redraws are timed several at once. */
export interface Batch {
  start: number;
  end: number;
  count: number;
}

async function batchOf(act: () => unknown, count = 5): Promise<Batch> {
  const start = performance.now();
  for (let run = 0; run < count; run++) await act();
  return { start, end: performance.now(), count };
}

export async function timeRedraws(type: string, runs: number): Promise<Redraws[]> {
  const sheet = await sheetDocument(type).sheet.render({ force: true });
  const context = await sheet._prepareContext({});
  const template = (): Promise<Record<string, HTMLElement>> =>
    sheet._renderHTML(context, { parts: Object.keys(sheet.parts) });
  const content = must(sheet.element.querySelector(".window-content"), "the sheet's content");

  const samples: Redraws[] = [];
  while (samples.length < runs) {
    samples.push({
      template: await batchOf(template),
      bare: await batchOf(async () => content.replaceChildren(...Object.values(await template()))),
      whole: await batchOf(() => sheet.render()),
    });
  }
  await sheet.close();
  return samples;
}
