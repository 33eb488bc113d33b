import type { Locator, Page } from "@playwright/test";
import { expect, firstClick, type Table } from "../support";

const LINE_MS = 120;
/** The table cannot see a fetch under way, so this one is made beforehand. */
const FETCH_PREPARATION = `import(new URL("systems/dogs-and-toads/preparation.mjs?" + game.system.version + "-0", document.baseURI))
  .then(() => null)`;

/** Runs in the page. Marks the first control of a kind that has not been seen, and names that kind. */
function markNext(root: Element, seen: string[]): string | undefined {
  const PRESSABLE = "button, a, summary, [data-action], [role=button], [type=checkbox], [type=radio]";
  // Foundry draws the first three. A grip is dragged, and does nothing when clicked.
  const NOT_OURS = ".window-header *, prose-mirror button, .content-link, .dt-grip";
  // These take the other controls away, so they go last, in this order.
  const LAST = ["toggleDefeated", "fighterRemove", "fightOn", "fightSkip", "fightBack"];

  const kindOf = ({
    localName,
    name,
    type,
    textContent,
    dataset: { action, verb, command, button, tab, value, row },
  }) =>
    [
      localName,
      type,
      localName === "input" && name,
      !action && !verb && localName === "button" && textContent.trim(),
      action,
      verb,
      command,
      button,
      tab,
      value,
      row && "row",
    ]
      .filter(Boolean)
      .join(" ")
      .replace(/\b[a-zA-Z0-9]{16}\b/g, (word) => (/^[a-z]+([A-Z][a-z]{2,})*$/.test(word) ? word : "*"))
      .replace(/(skills|wounds)\.\w+/, "$1.*");
  const controls = [...root.querySelectorAll(PRESSABLE)]
    .filter((each) => each.closest(".dogs-and-toads") && !each.matches(`${NOT_OURS}, :disabled`))
    .filter((each) => each.checkVisibility() && !seen.includes(kindOf(each)));
  // A tab is left only once all that it shows has been pressed.
  const rank = ({ dataset: { action } }) => (action === "tab" ? LAST.length : LAST.indexOf(action));
  const [next] = controls.sort((a, b) => rank(a) - rank(b));
  document.querySelector("[data-swept]")?.removeAttribute("data-swept");
  const drawnByLabel = next && getComputedStyle(next).opacity === "0" && next.closest("label");
  (drawnByLabel || next)?.setAttribute("data-swept", "");
  return next && kindOf(next);
}

/** Runs in the page. Notes, for each click that anything could act on, whether it was on the marked control. */
function listen(): void {
  window.heard = [];
  window.hear ??= ({ target }) => {
    // A label hands its click on to its input.
    if (target.closest("label") && target.localName !== "input") return;
    heard.push(Boolean(target.closest("[data-swept]")));
  };
  document.addEventListener("click", hear, true);
}

/** Runs in the page. */
function whatShows() {
  return {
    windows: [...foundry.applications.instances.keys()],
    notifications: preview.notifications.length,
    ticks: [...document.querySelectorAll(":checked, [open], [aria-pressed=true], .tab.active")].length,
  };
}

/** Double-clicks one control of each kind that it finds, and lists those where the result is not that of one click. */
export class Sweep {
  readonly faults: string[] = [];
  readonly #seen = new Map<string, string[]>();

  constructor(
    readonly table: Table,
    readonly gm: Page,
    /** When the later presses come: one while the first is on its way, and one as if all had been redrawn by then. */
    readonly later = [120, 250],
  ) {}

  get pressed(): string[] {
    return [...this.#seen].flatMap(([place, kinds]) => kinds.map((kind) => `${place}: ${kind}`));
  }

  /** `open` is called again whenever a click has closed what it opened. */
  async over(place: string, open: () => Promise<Locator>): Promise<void> {
    const seen = this.#seen.get(place) ?? [];
    this.#seen.set(place, seen);
    await this.gm.evaluate(FETCH_PREPARATION);
    for (let root = await open(); ;) {
      if (!(await root.isVisible())) root = await open();
      const kind = await root.evaluate(markNext, seen);
      if (!kind) return;
      seen.push(kind);
      const tidy = await this.#noteTheTable(root.page());
      const fault = await this.#doubleClick(root.locator("[data-swept]"));
      if (fault) this.faults.push(`${place}: ${kind}: ${fault}`);
      await tidy();
    }
  }

  async #doubleClick(control: Locator): Promise<string | null> {
    const [{ table }, page] = [this, control.page()];
    const result = async () => {
      await table.idle();
      // Nor can it see a delve's map being drawn.
      const progress = page.locator("#notifications progress");
      if (await progress.count()) {
        await expect(progress).toHaveCount(0, { timeout: 60_000 });
        await table.idle();
      }
      return JSON.stringify({ writes: table.writes.length, ...(await page.evaluate(whatShows)) });
    };
    // This waits until nothing covers it.
    await control.hover();
    await page.evaluate(listen);
    table.delay(LINE_MS);
    const again = await firstClick(control);
    await again(this.later[0]);
    const once = await result();
    table.delay(0);
    await again(this.later[1]);
    const [twice, heard] = [await result(), await page.evaluate(() => heard)];
    if (!heard[0]) return "the click missed it";
    if (heard.length > 1) return `${heard.length} clicks were heard`;
    return once === twice ? null : `${once} became ${twice}`;
  }

  /** Gives a way to close the windows, and undo the cards, that come after this. */
  async #noteTheTable(page: Page): Promise<() => Promise<void>> {
    const [{ windows }, cards] = [await page.evaluate(whatShows), await this.gm.evaluate(() => game.messages.size)];
    return async () => {
      await page.evaluate(async (kept) => {
        game.tours.get(`${game.system.id}.welcome`)?.exit();
        for (const [id, window] of [...foundry.applications.instances]) if (!kept.includes(id)) await window.close();
      }, windows);
      await this.gm.evaluate(async (kept) => {
        for (const card of game.messages.contents.slice(kept).reverse()) if (card.type === "card") await card.undo();
      }, cards);
      await this.table.idle();
    };
  }
}
