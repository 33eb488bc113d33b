import { setTimeout as sleep } from "node:timers/promises";

/** One direction of a connection: it may be slow, and always keeps its order. */
export class Line {
  #last: Promise<void> = Promise.resolve();

  carry(delay: number, deliver: () => void): void {
    const arrival = delay > 0 ? sleep(delay) : undefined;
    this.#last = this.#last.then(() => arrival).then(deliver);
  }
}
