import type { Page } from "@playwright/test";

/** Milliseconds spent running each side's script. A call into the browser counts for whoever made it. */
export interface Shares {
  ours: number;
  host: number;
}

const SAMPLE_MICROSECONDS = 250;

function sideOf(url: string): keyof Shares | undefined {
  if (url.includes("/systems/")) return "ours";
  return url.includes("/host/") ? "host" : undefined;
}

/** Starts the sampling profiler. Stopping it gives a way to share out any stretch of the page's clock. */
export async function startProfile(page: Page): Promise<() => Promise<(from: number, to: number) => Shares>> {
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
    const sides = new Map<number, keyof Shares | undefined>();
    for (const { id, callFrame, children = [] } of nodes) {
      sides.set(id, sideOf(callFrame.url) ?? sides.get(id));
      for (const child of children) sides.set(child, sides.get(id));
    }
    let at = startTime / 1000 - origin;
    const timeline = samples.flatMap((id, index) => {
      const [side, length] = [sides.get(id), (timeDeltas[index] ?? 0) / 1000];
      at += length;
      return side ? { at, side, length } : [];
    });
    return (from, to) => {
      const shares = { ours: 0, host: 0 };
      for (const { at, side, length } of timeline) if (at >= from && at < to) shares[side] += length;
      return shares;
    };
  };
}
