import type { Browser, Page } from "@playwright/test";
import type { Preview } from "../../../tools/preview/server/index";
import type { Generation } from "../../../tools/preview/shared/protocol";
import type { Seat } from "../../../tools/preview/shared/users";
import { clickDeliberately } from "./presses";
import type { Profiles } from "./profiles";

export interface TableOptions {
  generation: Generation;
  /** "empty", "sample" or the path of a saved world. */
  world: string;
  /** Folders that each hold a module.json. Playwright reads a longer list as a tuple: write `[[a, b], {}]`. */
  modules: string[];
  prefix: string;
  /** Leaves the world unwelcomed, so that its GM is asked to choose a game. */
  firstLaunch: boolean;
  /** The built system's folder. */
  system: string;
  /** The page that lists every member of the host that the system may touch. Without one, it may touch any. */
  apiPage: string;
  /** Gives each tab a process that no earlier test has used, for counting what is in it. */
  newProcesses: boolean;
}

/** One world and the people at it. Each page has its own browser storage. */
export class Table {
  readonly complaints: string[] = [];
  readonly #expected: RegExp[] = [];
  readonly #pages = new Set<Page>();

  constructor(
    readonly preview: Preview,
    readonly browser: Browser,
    /** Runs in each tab before the page's own scripts. */
    readonly initScript = "",
    readonly profiles?: Profiles,
  ) {}

  get generation() {
    return this.preview.session.options.generation;
  }

  /** Every write so far, as `{ action, kind, parentUuid, data, options, userId }`. */
  get writes() {
    return this.preview.session.writes;
  }

  /** Opens a tab as a user, and resolves once the game is ready. A user may join more than once. */
  async join(user: Seat = "gm"): Promise<Page> {
    const page = await (this.profiles?.newTab(this.preview.url) ?? this.browser.newPage());
    await clickDeliberately(page);
    if (this.initScript) await page.addInitScript(this.initScript);
    page.on("pageerror", (error) => this.complaints.push(`${user}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") this.complaints.push(`${user}: ${message.text()} (${message.location().url})`);
    });
    page.on("close", () => this.#pages.delete(page));
    await page.goto(`${this.preview.url}?user=${user}`);
    this.#pages.add(page);
    await this.#ready(page);
    return page;
  }

  async reload(page: Page): Promise<void> {
    await page.reload();
    await this.#ready(page);
  }

  /** Closes a tab, and waits until the others know. */
  async leave(page: Page): Promise<void> {
    const { session } = this.preview;
    const before = session.clientCount;
    await page.close();
    while (session.clientCount >= before) await new Promise((resolve) => setTimeout(resolve, 10));
    await this.idle();
  }

  /** Adds this many milliseconds to every round trip from now on. */
  delay(milliseconds: number): void {
    this.preview.session.delay = milliseconds;
  }

  /** Waits until no client has a request or a redraw under way. It cannot see a system's own timers. */
  async idle(): Promise<void> {
    const { session } = this.preview;
    for (let quiet = 0; quiet < 2;) {
      const before = session.traffic;
      await Promise.all([...this.#pages].map((page) => page.evaluate("preview.idle()")));
      quiet = session.traffic === before ? quiet + 1 : 0;
    }
  }

  /** Declares that the test provokes this error. It then fails if the error does not come. */
  expectComplaint(pattern: RegExp): void {
    this.#expected.push(pattern);
  }

  /** Closes every tab, and lists what went wrong. */
  async finish(): Promise<string[]> {
    const missing = this.#expected.filter((pattern) => !this.complaints.some((text) => pattern.test(text)));
    const unexpected = this.complaints.filter((text) => !this.#expected.some((pattern) => pattern.test(text)));
    await Promise.all([...this.#pages].map((page) => page.close()));
    await this.preview.close();
    return [...new Set(unexpected), ...missing.map((pattern) => `No complaint matched ${pattern}`)];
  }

  async #ready(page: Page): Promise<void> {
    await page.evaluate("preview.booted");
    await page.evaluate("preview.idle()");
  }
}
