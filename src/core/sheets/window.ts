import { hooks } from "../hooks";
import { SYSTEM_ID } from "../system";
import { patchParts } from "./patch";
import { FoundryWindow, type Context, type RenderOptions, type WindowOptions } from "./shapes";
import { explainOnFocus, partialsLoaded } from "./templates";

/** A window that is not a document's sheet. */
export abstract class BaseWindow extends FoundryWindow {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: [SYSTEM_ID], window: { resizable: true } };

  /** Hooks that redraw the window while it is open. */
  protected readonly watched: string[] = [];
  #listening: [string, number][] = [];

  /** What the template reads. */
  protected abstract view(): Context | Promise<Context>;

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    await partialsLoaded();
    return { ...(await super._prepareContext(options)), isGM: game.user.isGM, ...(await this.view()) };
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    if (!patchParts(parts, content)) super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    explainOnFocus(this.element);
    const redraw = foundry.utils.debounce(() => void this.render(), 20);
    this.#listening = this.watched.map((name) => [name, hooks.on(name, redraw)]);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const [name, id] of this.#listening) hooks.off(name, id);
  }
}
