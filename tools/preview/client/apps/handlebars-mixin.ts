import { deepClone, type Data } from "../../shared/data";
import { h, parseHTML } from "../core/dom";
import { refuse } from "../core/strict";
import type { ApplicationV2 } from "./application";
import type { RenderOptions } from "./options";
import { loadTemplates, renderTemplate } from "./templates";

export interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
}

export interface HandlebarsApplication extends ApplicationV2 {
  _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data>;
}

type Mixed = Omit<typeof ApplicationV2, "prototype"> &
  (new (options?: Data) => HandlebarsApplication) & { PARTS: Record<string, Part> };

/** What outlives a part's redraw. Both are found again by selector, and `""` is the part itself. */
interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

function within(part: HTMLElement, selector: string): HTMLElement | null {
  return selector ? part.querySelector(selector) : part;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): Mixed {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    declare ["constructor"]: typeof HandlebarsApplication;
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone(this.constructor.PARTS);
    }

    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const ids = options.parts ?? [];
      await loadTemplates(
        ids.map((id) => this.#part(id)).flatMap(({ template, templates = [] }) => [template, ...templates]),
      );
      const rendered: Record<string, HTMLElement> = {};
      for (const id of ids) {
        const html = await renderTemplate(
          this.#part(id).template,
          await this._preparePartContext(id, context, options),
        );
        const [element, ...others] = h("div", {}, parseHTML(html)).children;
        if (!(element instanceof HTMLElement) || others.length > 0)
          refuse(`The template part "${id}" must render a single HTML element.`);
        element.dataset.applicationPart = id;
        element.classList.add(...(this.#part(id).classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) {
          const state = {};
          this._preSyncPartState(id, fresh, prior, state);
          prior.replaceWith(fresh);
          this._syncPartState(id, fresh, prior, state);
        } else content.append(fresh);
        this.#parts[id] = fresh;
        this._attachPartListeners(id, fresh, options);
      }
    }

    /** Focus comes back only to an element with an id or a name, and scrolling only where the part lists it. */
    _preSyncPartState(partId: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector("[id]:focus, [name]:focus");
      const mark = focused?.id ? "id" : "name";
      if (focused) state.focus = `${focused.localName}[${mark}="${focused.getAttribute(mark) ?? ""}"]`;
      state.scrollPositions = (this.#part(partId).scrollable ?? []).map((selector) => {
        const { scrollTop = 0, scrollLeft = 0 } = within(prior, selector) ?? {};
        return [selector, scrollTop, scrollLeft];
      });
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) within(fresh, state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) within(fresh, selector)?.scrollTo({ top, left });
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {
      /* For subclasses. */
    }

    override _onClose(options: Data): void {
      super._onClose(options);
      this.#parts = {};
    }

    #part(id: string): Part {
      return this.#descriptors[id] ?? refuse(`${this.constructor.name} has no part "${id}".`);
    }
  };
}
