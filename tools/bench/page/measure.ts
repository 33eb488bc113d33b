import { median } from "../figures";
import { allCases, sheetDocument } from "./cases";
import { host, must } from "./host";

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

export interface Redraw {
  /** The sheet's template, given a ready view, parsed and put in the page. */
  bare: number;
  /** All of a redraw but the template: building the view, patching the page, and the host's steps around them. */
  ours: number;
}

/** The page's clock moves in tenths of a millisecond, so each sample is the mean of several. */
const BATCH = 5;

async function meanTime(act: () => unknown): Promise<number> {
  const start = performance.now();
  for (let run = 0; run < BATCH; run++) await act();
  return (performance.now() - start) / BATCH;
}

export async function timeRedraw(type: string, runs: number): Promise<Redraw> {
  const sheet = await sheetDocument(type).sheet.render({ force: true });
  const context = await sheet._prepareContext({});
  const template = (): ReturnType<typeof sheet._renderHTML> =>
    sheet._renderHTML(context, { parts: Object.keys(sheet.parts) });
  const content = must(sheet.element.querySelector(".window-content"), "the sheet's content");

  const samples: Redraw[] = [];
  while (samples.length < runs) {
    const bare = await meanTime(async () => content.replaceChildren(...Object.values(await template())));
    samples.push({ bare, ours: (await meanTime(() => sheet.render())) - (await meanTime(template)) });
  }
  await sheet.close();
  return { bare: median(samples.map(({ bare }) => bare)), ours: median(samples.map(({ ours }) => ours)) };
}
