import type { Data } from "../../shared/data";
import { Collection } from "./collection";

/** Tours are recorded, not shown. */
export class Tour {
  status = "unstarted";

  constructor(readonly config: Data & { steps?: Data[] }) {}

  get steps(): Data[] {
    return this.config.steps ?? [];
  }

  start(): Promise<void> {
    this.status = "in-progress";
    return Promise.resolve();
  }
}

export class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    this.set(`${namespace}.${id}`, tour);
  }
}
