import { hooks } from "../foundry/hooks";
import { SYSTEM_ID } from "../foundry/system";
import { explainOnFocus, noteFocus } from "./dom";
import { keepingPlace } from "./redraw";
import { FoundryWindow, type Context, type RenderOptions, type WindowOptions, type WindowShape } from "./shapes";

/** Adds what all our windows share, sheets or not. It adds no members, so the class keeps its type. */
export function windowOver<Base extends typeof WindowShape>(base: Base): Base {
  class SystemWindow extends keepingPlace<typeof WindowShape>(base) {
    static override DEFAULT_OPTIONS: WindowOptions = { classes: [SYSTEM_ID], window: { resizable: true } };

    protected override readonly watched: string[] = [];
    #listening: [string, number][] = [];
    #returnFocus?: () => void;

    protected override async _prepareContext(options: RenderOptions): Promise<Context> {
      if (options.isFirstRender) this.#returnFocus = noteFocus();
      return { ...(await super._prepareContext(options)), isGM: game.user.isGM };
    }

    protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      explainOnFocus(this.element);
      const redraw = foundry.utils.debounce(() => void this.render(), 20);
      this.#listening = this.watched.map((name) => [name, hooks.on(name, redraw)]);
    }

    protected override async _preClose(options: object): Promise<void> {
      await super._preClose(options);
      if (this.#returnFocus && this.element.matches(":focus-within")) this.#returnFocus();
      this.#returnFocus = undefined;
    }

    protected override _onClose(options: object): void {
      super._onClose(options);
      for (const [name, id] of this.#listening) hooks.off(name, id);
    }
  }
  return SystemWindow as typeof WindowShape as Base;
}

const shown = new Map<unknown, BaseWindow>();

/** A window that is not a document's sheet. */
export abstract class BaseWindow extends windowOver(FoundryWindow) {
  /** Opens a fresh window of this kind, unless one is open already. */
  static async show(this: new () => BaseWindow): Promise<void> {
    const window = shown.get(this) ?? new this();
    shown.set(this, window);
    await window.render({ force: true });
  }

  /** What the template reads. */
  protected abstract view(): Context | Promise<Context>;

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const [context, view] = await Promise.all([super._prepareContext(options), this.view()]);
    return { ...context, ...view };
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    shown.delete(this.constructor);
  }
}
