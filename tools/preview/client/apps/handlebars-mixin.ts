import { deepClone, type Data } from "../../shared/data";
import { parseHTML } from "../core/dom";
import { refuse } from "../core/strict";
import type { ApplicationV2 } from "./application";
import type { RenderOptions } from "./options";
import { loadTemplates, renderTemplate } from "./templates";

export interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
  id?: string;
  root?: boolean;
}

interface PartState {
  focus?: string | undefined;
  scrollPositions?: [HTMLElement, number, number][];
}

export interface HandlebarsApplication extends ApplicationV2 {
  _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data>;
}

type Mixed = Omit<typeof ApplicationV2, "prototype"> &
  (new (options?: Data) => HandlebarsApplication) & { PARTS: Record<string, Part> };

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): Mixed {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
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
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      await loadTemplates(
        (options.parts ?? [])
          .map((id) => this.#part(id))
          .flatMap(({ template, templates = [] }) => [template, ...templates]),
      );
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#part(id);
        const holder = document.createElement("div");
        holder.append(
          parseHTML(await renderTemplate(part.template, await this._preparePartContext(id, context, options))),
        );
        if (!part.root && holder.childElementCount !== 1)
          refuse(`The template part "${id}" must render a single HTML element.`);
        const element = part.root ? holder : (holder.firstElementChild as HTMLElement);
        element.dataset.applicationPart = id;
        element.classList.add(...(part.classes ?? []));
        if (part.id) element.id = `${this.id}-${part.id}`;
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result as Record<string, HTMLElement>)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const element = root ? content : fresh;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    /** Focus comes back only to an element with an id or a name, and scrolling only where the part lists it. */
    _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      state.focus = focused?.id
        ? `#${CSS.escape(focused.id)}`
        : name
          ? `${focused?.localName ?? ""}[name="${name}"]`
          : undefined;
      state.scrollPositions = (this.#part(partId).scrollable ?? []).flatMap((selector) => {
        const [from, to] = [prior, fresh].map((each) => (selector ? each.querySelector<HTMLElement>(selector) : each));
        return from && to ? [[to, from.scrollTop, from.scrollLeft]] : [];
      });
    }

    _syncPartState(
      _partId: string,
      fresh: HTMLElement,
      _prior: HTMLElement,
      { focus, scrollPositions = [] }: PartState,
    ): void {
      if (focus) fresh.querySelector<HTMLElement>(focus)?.focus();
      for (const [element, scrollTop, scrollLeft] of scrollPositions) Object.assign(element, { scrollTop, scrollLeft });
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
