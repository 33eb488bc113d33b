import { Collection } from "./collection";
import { i18n } from "./i18n";
import { complain } from "./strict";
import { watcher } from "./watcher";

interface Step {
  title: string;
  content: string;
  selector?: string;
}

/** A tour is not drawn. It takes its steps, and each must have its words and something to point at. */
export class Tour {
  stepIndex: number | null = null;

  constructor(readonly config: { steps?: Step[] }) {
    watcher?.watch(this);
  }

  get steps(): Step[] {
    return this.config.steps ?? [];
  }
  get currentStep(): Step | null {
    return this.steps[this.stepIndex ?? -1] ?? null;
  }
  get hasNext(): boolean {
    return (this.stepIndex ?? -1) < this.steps.length - 1;
  }

  get status(): string {
    if (this.stepIndex === null) return "unstarted";
    return this.currentStep ? "in-progress" : "completed";
  }

  start(): Promise<void> {
    return this.progress(0);
  }
  next(): Promise<void> {
    return this.progress((this.stepIndex ?? -1) + 1);
  }

  async progress(stepIndex: number): Promise<void> {
    await this._postStep();
    this.stepIndex = stepIndex;
    if (!this.currentStep) return;
    await this._preStep();
    const { title, content, selector } = this.currentStep;
    for (const key of [title, content]) i18n.localize(key);
    if (selector && !document.querySelector(selector))
      complain(`A tour points at ${selector}, which is not on the page.`);
  }

  _preStep(): Promise<void> {
    return Promise.resolve();
  }
  _postStep(): Promise<void> {
    return Promise.resolve();
  }
}

export class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    this.set(`${namespace}.${id}`, tour);
  }
}
