import { must } from "./host";
import { documentOf } from "./world";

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
  const sheet = await documentOf(type).sheet.render({ force: true });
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
