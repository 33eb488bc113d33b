/** Playwright empties this folder as it starts, so each suite has its own. */
export const OUTPUT = `test-results/${process.env.SUITE ?? "chosen"}`;

/** A place for what a spec builds before its tests. The other worker may be running the same spec. */
export function workerPath(name: string): string {
  return `${OUTPUT}/worker-${process.env.TEST_WORKER_INDEX ?? 0}/${name}`;
}
