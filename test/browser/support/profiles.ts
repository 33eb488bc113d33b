import type { Browser, Page } from "@playwright/test";

/**
 * Browser profiles that a worker's tests use in turn, one to a tab. A blank page keeps each one's process running,
 * so that the next tab finds the scripts compiled. That needs `--process-per-site`, and the same port each time.
 */
export class Profiles {
  readonly #free: Page[] = [];

  constructor(readonly browser: Browser) {}

  /** A tab with empty storage, in a process that no other open tab has. */
  async newTab(url: string): Promise<Page> {
    const keeper = this.#free.pop() ?? (await (await this.browser.newContext()).newPage());
    const blank = `${url}icons/svg/blank.svg`;
    if (keeper.url() !== blank) await keeper.goto(blank);
    await keeper.evaluate("localStorage.clear()");
    const tab = await keeper.context().newPage();
    return tab.on("close", () => this.#free.push(keeper));
  }
}
