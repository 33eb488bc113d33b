/** Longer timers are a system's patience with someone who does not answer. They run only when a test waits. */
const SHORT_MS = 500;

/** The tasks and timers of a whole table, run in order with no real waiting. */
export class Loop {
  readonly #tasks: (() => void)[] = [];
  readonly #timers = new Map<number, { due: number; short: boolean; run: () => void }>();
  readonly #waiting: (() => void)[] = [];
  #now = 0;
  #lastTimer = 0;
  #running = false;

  /** Every promise that one task settles has run its course before the next task, as in a browser. */
  post(task: () => void): void {
    this.#tasks.push(task);
    this.#start();
  }

  setTimeout(run: () => void, delay = 0): number {
    this.#timers.set(++this.#lastTimer, { due: this.#now + delay, short: delay <= SHORT_MS, run });
    this.#start();
    return this.#lastTimer;
  }

  clearTimeout(id: number): void {
    this.#timers.delete(id);
  }

  idle(): Promise<void> {
    this.#start();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Lets even the longest timer run out. */
  async wait(): Promise<void> {
    for (const timer of this.#timers.values()) timer.short = true;
    await this.idle();
  }

  #start(): void {
    if (!this.#running) setImmediate(() => this.#turn());
    this.#running = true;
  }

  #turn(): void {
    this.#running = false;
    const task = this.#tasks.shift() ?? this.#nextTimer();
    if (!task) return this.#waiting.splice(0).forEach((resolve) => resolve());
    this.#start();
    task();
  }

  #nextTimer(): (() => void) | undefined {
    const [next] = [...this.#timers].filter(([, { short }]) => short).sort(([, a], [, b]) => a.due - b.due);
    if (!next) return undefined;
    const [id, { due, run }] = next;
    this.#timers.delete(id);
    this.#now = Math.max(this.#now, due);
    return run;
  }
}
