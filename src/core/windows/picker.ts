import { template } from "../foundry/system";
import type { Context, Parts, RenderOptions, WindowOptions } from "./shapes";
import { BaseWindow } from "./window";

interface Entry<Value> {
  value: Value;
  name: string;
  img?: string | null;
  note?: string;
}

class Picker<Value> extends BaseWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["dt-picker"],
    position: { width: 380, height: "auto" },
    actions: {
      async pick(this: Picker<unknown>, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
        this.#picked = this.entries[Number(dataset.index)];
        await this.close();
      },
    },
  };
  static override PARTS: Parts = { picker: { template: template("core/picker") } };

  #picked?: Entry<Value>;

  constructor(
    title: string,
    game: string | undefined,
    readonly entries: Entry<Value>[],
    readonly done: (value: Value | null) => void,
  ) {
    super({ window: { title }, classes: game ? [game] : [] });
  }

  protected override view(): Context {
    return { entries: this.entries.map(({ name, img, note }) => ({ name, img, note })) };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const search = this.element.querySelector("input");
    search?.focus();
    search?.addEventListener("input", () => {
      const sought = search.value.trim().toLowerCase();
      for (const row of this.element.querySelectorAll("li"))
        row.hidden = !row.textContent.toLowerCase().includes(sought);
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.done(this.#picked?.value ?? null);
  }
}

/** A searchable list. Resolves to the value picked, or to null if the window is closed. */
export function pick<Value>(title: string, entries: Entry<Value>[], game?: string): Promise<Value | null> {
  return new Promise((done) => void new Picker(title, game, entries, done).render({ force: true }));
}
