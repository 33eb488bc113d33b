import type { Page } from "@playwright/test";
import { sum } from "./figures";

/** The milliseconds that our script ran in a stretch of the page's clock. A call into the browser counts for whoever made it. */
export type OurTime = (from: number, to: number) => number;

const SAMPLE_MICROSECONDS = 500;

/** Undefined for the browser's own functions. */
function isOurs(url: string): boolean | undefined {
  return url.includes("/systems/") || (url.includes("/host/") ? false : undefined);
}

/** Starts the sampling profiler. Gives a way to stop it. */
export async function startProfile(page: Page): Promise<() => Promise<OurTime>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const { metrics } = await devtools.send("Performance.getMetrics");
  const origin = (metrics.find(({ name }) => name === "NavigationStart")?.value ?? NaN) * 1000;
  await devtools.send("Profiler.enable");
  await devtools.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  await devtools.send("Profiler.start");

  return async () => {
    const { nodes, startTime, samples = [], timeDeltas = [] } = (await devtools.send("Profiler.stop")).profile;
    // Parents are listed before their children.
    const ours = new Map<number, boolean | undefined>();
    for (const { id, callFrame, children = [] } of nodes) {
      ours.set(id, isOurs(callFrame.url) ?? ours.get(id));
      for (const child of children) ours.set(child, ours.get(id));
    }
    let at = startTime / 1000 - origin;
    const timeline = samples.flatMap((id, index) => {
      const length = (timeDeltas[index] ?? 0) / 1000;
      at += length;
      return ours.get(id) ? { at, length } : [];
    });
    return (from, to) => sum(timeline.filter(({ at }) => at >= from && at < to).map(({ length }) => length));
  };
}
