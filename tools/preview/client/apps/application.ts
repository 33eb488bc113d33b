import { asData, deepClone, type Data } from "../../shared/data";
import { Queue, track } from "../core/activity";
import { closest, h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { i18n } from "../core/i18n";
import { ancestry } from "../core/reflection";
import { complain, refuse, strictInstances } from "../core/strict";
import { watcher } from "../core/watcher";
import { inspectLegibility } from "../inspections/styles";
import { submitForm } from "./form-data";
import { buildFrame, place, raise, type Frame } from "./frame";
import {
  BASE_OPTIONS,
  mergeOptions,
  type AppOptions,
  type FormOptions,
  type Position,
  type RenderOptions,
} from "./options";
import { showTab, tabViews, type TabGroup } from "./tabs";

export const instances = new Map<string, ApplicationV2>();
let lastId = 0;

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: Data = {};
  static TABS: Record<string, TabGroup> = {};
  declare ["constructor"]: typeof ApplicationV2;

  readonly options: AppOptions;
  readonly position: Position;
  tabGroups: Record<string, string | undefined> = {};
  readonly #queue = new Queue();
  #element: HTMLElement | undefined;
  #frame: Frame | undefined;
  #isOpen = false;

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    watcher?.watch(this);
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return i18n.localize(this.options.window.title);
  }
  get rendered(): boolean {
    return this.#isOpen;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }
  /** There is none before the first render, or after closing. */
  get element(): HTMLElement {
    // eslint-disable-next-line @typescript-eslint/no-non-null-assertion -- The host reads it only while it is open.
    return this.#element!;
  }
  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  render(given: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#queue.add(() => this.#render(typeof given === "boolean" ? { ...more, force: given } : { ...given }));
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.rendered) return this;
      await this._preClose(options);
      this.element.remove();
      this.#element = this.#frame = undefined;
      this.#isOpen = false;
      instances.delete(this.id);
      this._onClose(options);
      this.#announce("close");
      return this;
    });
  }

  submit(): Promise<void> {
    return submitForm(this, new SubmitEvent("submit"));
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned) place(this.#element, this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.#element && this.hasFrame) raise(this.#element);
  }

  changeTab(tab: string, group: string): void {
    showTab(this.element, group, tab);
    this.tabGroups[group] = tab;
  }

  _initializeApplicationOptions(given: Data): AppOptions {
    const defaults = [...ancestry(this.constructor)].reverse().filter((each) => Object.hasOwn(each, "DEFAULT_OPTIONS"));
    const layers = [...defaults.map((each) => asData(Reflect.get(each, "DEFAULT_OPTIONS"))), given];
    const options = layers.reduce<AppOptions>(mergeOptions, { ...deepClone(BASE_OPTIONS), uniqueId: String(++lastId) });
    if (options.window.frame) options.classes.unshift("application");
    return options;
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(this.constructor.TABS);
    return Promise.resolve(group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {});
  }

  _prepareTabs(group: string): Data {
    const config = this.constructor.TABS[group] ?? { tabs: [] };
    return tabViews(group, config, (this.tabGroups[group] ??= config.initial));
  }

  _onChangeForm(form: FormOptions, event: Event): void {
    if (form.submitOnChange) void track(submitForm(this, event));
  }

  _canRender(): boolean {
    return true;
  }
  _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    return refuse(`${this.constructor.name} cannot be rendered.`);
  }
  _replaceHTML(result: unknown, content: HTMLElement, _options: RenderOptions): void {
    content.replaceChildren(...[result].flat().filter((each) => each instanceof Node));
  }
  _preRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }
  _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }
  _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }
  _preClose(_options: Data): Promise<void> {
    return Promise.resolve();
  }
  _onClose(_options: Data): void {
    /* For subclasses. */
  }
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {
    /* For subclasses. */
  }

  async #render(options: RenderOptions): Promise<this> {
    const isFirst = (options.isFirstRender = !this.rendered);
    if ((isFirst && !options.force) || !this._canRender()) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    await this._preRender(context, options);
    const element = (this.#element ??= this.#build());
    const result = await this._renderHTML(context, options).catch((error: unknown) => {
      complain(error);
      throw error;
    });
    this._replaceHTML(result, this.#frame?.content ?? element, options);
    if (this.#frame && options.window?.title !== undefined) this.#frame.title.textContent = options.window.title;
    if (isFirst) {
      const placeholder = document.getElementById(element.id);
      if (placeholder) placeholder.replaceWith(element);
      else document.body.append(element);
      this.#isOpen = true;
      instances.set(this.id, this);
      await this._onFirstRender(context, options);
      inspectLegibility(element, this.constructor.name);
    }
    if (options.force) this.bringToFront();
    await this._onRender(context, options);
    this.#announce("render", element, context, options);
    if (isFirst || options.position || this.position.height === "auto") this.setPosition(options.position);
    return this;
  }

  #build(): HTMLElement {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    element.onclick = element.onauxclick = (event) => this.#onClick(event);
    if (element instanceof HTMLFormElement) {
      element.addEventListener("submit", (event) => void track(submitForm(this, event)));
      element.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    }
    return element;
  }

  #announce(event: "render" | "close", ...args: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of ancestry(this.constructor)) Hooks.callAll(event + name, this, ...args);
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    const { handler, buttons } = typeof entry === "object" ? entry : { handler: entry, buttons: [0] };
    if (!buttons.includes(event.button)) return;
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (handler) handler.call(this, event, target);
    else this._onClickAction(event, target);
  }
}

strictInstances(ApplicationV2);
