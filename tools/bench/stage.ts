import { chromium, type Browser, type Page } from "@playwright/test";
import { findChromium } from "../chromium";
import { startPreview, type Preview } from "../preview/server/index";
import { readPackage, type Package } from "../preview/server/packages";
import type { Seat } from "../preview/shared/users";
import type { Size } from "./page/world";
import { pageScript } from "./page-script";

/** A browser and the built system, from which to open fresh worlds. */
export class Stage {
  readonly #previews: Preview[] = [];
  readonly #errors: string[] = [];

  private constructor(
    readonly browser: Browser,
    private readonly system: Package,
    private readonly script: string,
  ) {}

  /** Fails if any page logs an error, since a figure or a picture of a broken system is worth nothing. */
  static async run(work: (stage: Stage) => Promise<void>): Promise<void> {
    const [system, script] = await Promise.all([readPackage("dist", "system"), pageScript()]);
    const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
    const stage = new Stage(browser, system, script);
    try {
      await work(stage);
    } finally {
      await browser.close();
      await Promise.all(stage.#previews.map((preview) => preview.close()));
    }
    if (stage.#errors.length) throw new Error([...new Set(stage.#errors)].join("\n"));
  }

  async open(world: "empty" | "sample"): Promise<Preview> {
    const preview = await startPreview({ system: this.system, world });
    preview.session.options.world.settings["dogs-and-toads.welcomed"] = true;
    this.#previews.push(preview);
    return preview;
  }

  async filled(size: Size): Promise<Preview> {
    const world = await this.open("empty");
    const page = await this.join(world);
    await page.evaluate((size) => bench.populate(size), size);
    await page.close();
    return world;
  }

  /** Joins with an empty cache. */
  async join({ url }: Preview, seat: Seat = "gm", prepare?: (page: Page) => Promise<unknown>): Promise<Page> {
    const page = await this.browser.newPage({ viewport: { width: 1366, height: 768 } });
    page.on("pageerror", ({ message }) => this.#errors.push(message));
    page.on("console", (message) => message.type() === "error" && this.#errors.push(message.text()));
    await page.addInitScript(this.script);
    await prepare?.(page);
    await page.goto(`${url}?user=${seat}`);
    await page.evaluate(() => bench.host.preview.booted);
    await page.evaluate(() => bench.quiet());
    return page;
  }
}
