import { Collection } from "./collection";
import { button, h, parseHTML } from "./dom";
import { i18n } from "./i18n";
import { complain } from "./strict";
import { watcher } from "./watcher";

interface Step {
  title: string;
  content: string;
  selector?: string;
}

/** A tour is a plain box, and an outline round what it points at. Each step must have its words and its element. */
export class Tour {
  stepIndex: number | null = null;
  #box: HTMLElement | undefined;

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
    this.exit();
    this.stepIndex = stepIndex;
    if (!this.currentStep) return;
    await this._preStep();
    this.#draw(this.currentStep);
  }

  exit(): void {
    this.#box?.remove();
    document.querySelector("[data-tour-target]")?.removeAttribute("data-tour-target");
  }

  _preStep(): Promise<void> {
    return Promise.resolve();
  }
  _postStep(): Promise<void> {
    return Promise.resolve();
  }

  #draw({ title, content, selector }: Step): void {
    const target = selector ? document.querySelector(selector) : null;
    if (selector && !target) complain(`A tour points at ${selector}, which is not on the page.`);
    target?.setAttribute("data-tour-target", "");
    target?.scrollIntoView({ block: "nearest" });
    const next = button(this.hasNext ? "Next" : "Finish", "fa-arrow-right", () => this.next());
    this.#box = h(
      "aside",
      { class: "tour", "aria-label": "Tour" },
      h("h3", {}, i18n.localize(title)),
      h("p", {}, parseHTML(i18n.localize(content))),
      h("footer", { class: "form-footer" }, button("Exit", "fa-xmark", this.exit.bind(this)), next),
    );
    document.body.append(this.#box);
    next.focus();
  }
}

export class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    this.set(`${namespace}.${id}`, tour);
  }
}
