const running = new Set<Promise<unknown>>();

/** Notes work in progress, such as a request or a redraw, for `settled` to wait on. */
export function track<T>(work: Promise<T>): Promise<T> {
  running.add(work);
  return work.finally(() => running.delete(work));
}

export async function settled(): Promise<void> {
  do {
    await Promise.allSettled(running);
    await new Promise((resolve) => setTimeout(resolve));
  } while (running.size > 0);
}

/** Runs jobs one at a time, in the order given. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#last.then(job);
    this.#last = result.catch(() => undefined);
    return track(result);
  }
}
