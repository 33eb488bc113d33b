import { asData, type Data } from "../../shared/data";
import { Queue, track } from "../core/activity";
import { closest, h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { i18n } from "../core/i18n";
import { ui } from "../core/state";
import { complain, refuse, strictInstances } from "../core/strict";
import { ancestry } from "../core/utils";
import { watcher } from "../core/watcher";
import { FormDataExtended } from "./form-data";
import { buildFrame, place, type Frame } from "./frame";
import {
  mergeOptions,
  type AppOptions,
  type FormOptions,
  type HeaderControl,
  type Position,
  type RenderOptions,
  type TabGroup,
} from "./options";

export const instances = new Map<string, ApplicationV2>();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topLayer = 100;

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      resizable: false,
      controls: [],
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly options: AppOptions;
  readonly position: Position;
  tabGroups: Record<string, string | undefined>;
  readonly #queue = new Queue();
  #state = STATES.NONE;
  #element: HTMLElement | null = null;
  #frame: Frame | undefined;

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    this.tabGroups = Object.fromEntries(
      Object.entries(new.target.TABS).map(([group, { initial }]) => [group, initial]),
    );
    watcher?.watch(this);
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return i18n.localize(this.options.window.title);
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get minimized(): boolean {
    return false;
  }
  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  render(given: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#queue.add(() => this.#render(typeof given === "boolean" ? { ...more, force: given } : { ...given }));
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this.#element.remove();
      this.#element = null;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.#announce("close");
      return this;
    });
  }

  async submit(options: Data = {}): Promise<unknown> {
    const form = this.form ?? refuse(`${this.constructor.name} has no form to submit.`);
    return await this.options.form.handler?.call(
      this,
      new SubmitEvent("submit"),
      form,
      new FormDataExtended(form),
      options,
    );
  }

  setPosition(position: Position = {}): Position {
    const wanted = { ...this.position, ...position };
    return Object.assign(
      this.position,
      this.#element && this.options.window.positioned ? place(this.#element, wanted) : wanted,
    );
  }

  bringToFront(): void {
    if (this.#element && this.hasFrame) this.#element.style.zIndex = String(++topLayer);
  }

  changeTab(tab: string, group: string, _options: Data = {}): void {
    if (!this.element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`))
      refuse(`There is no tab "${tab}" in the group "${group}".`);
    for (const each of this.element.querySelectorAll<HTMLElement>(
      `.tabs [data-group="${group}"], .tab[data-group="${group}"]`,
    )) {
      const isActive = each.classList.toggle("active", each.dataset.tab === tab);
      if (each.matches(".tabs button")) each.ariaPressed = String(isActive);
    }
    this.tabGroups[group] = tab;
  }

  _initializeApplicationOptions(given: Data): AppOptions {
    const defaults = [...ancestry(this.constructor)].reverse().filter((each) => Object.hasOwn(each, "DEFAULT_OPTIONS"));
    const layers = [...defaults.map((each) => asData(Reflect.get(each, "DEFAULT_OPTIONS"))), given];
    const options = layers.reduce(mergeOptions, { uniqueId: String(++lastId) }) as AppOptions;
    if (options.window.frame) options.classes.unshift("application");
    return options;
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return Promise.resolve(group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {});
  }

  _getTabsConfig(group: string): TabGroup | undefined {
    return (this.constructor as typeof ApplicationV2).TABS[group];
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], initial, labelPrefix } = this._getTabsConfig(group) ?? {};
    const chosen = (this.tabGroups[group] ??= initial);
    return Object.fromEntries(
      tabs.map((tab) => {
        const active = tab.id === chosen;
        const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
        return [tab.id, { group, active, ...(labelPrefix && { label: `${labelPrefix}.${tab.id}` }), ...tab, cssClass }];
      }),
    );
  }

  _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#frame = buildFrame(this, element, this._getHeaderControls());
    return Promise.resolve(element);
  }

  _attachFrameListeners(): void {
    const onClick = (event: MouseEvent): void => {
      this.#onClick(event);
    };
    this.element.addEventListener("click", onClick);
    this.element.addEventListener("auxclick", onClick);
    this.form?.addEventListener("submit", (event) => void track(this._onSubmitForm(this.options.form, event)));
    this.form?.addEventListener("change", (event) => {
      this._onChangeForm(this.options.form, event);
    });
  }

  _onChangeForm(form: FormOptions, event: Event): void {
    if (form.submitOnChange) void track(this._onSubmitForm(form, event));
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      complain(error);
      ui.notifications.error(String(error), { console: false });
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }
  _canRender(_options: RenderOptions): boolean | undefined {
    return undefined;
  }
  _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    return refuse(`${this.constructor.name} cannot be rendered.`);
  }
  _replaceHTML(result: unknown, content: HTMLElement, _options: RenderOptions): void {
    content.replaceChildren(...([result].flat() as Node[]));
  }
  _insertElement(element: HTMLElement): void {
    const old = document.getElementById(element.id);
    if (old) old.replaceWith(element);
    else document.body.append(element);
  }
  _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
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
  _postRender(_context: Data, _options: RenderOptions): Promise<void> {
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
    const isFirst = (options.isFirstRender = this.#state <= STATES.NONE);
    if ((isFirst && !options.force) || this._canRender(options) === false) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirst) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      const result = await this._renderHTML(context, options);
      if (isFirst) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(result, this.#frame?.content ?? this.element, options);
    } catch (error) {
      this.#state = isFirst ? STATES.ERROR : STATES.RENDERED;
      complain(error);
      throw error;
    }
    if (this.#frame && options.window?.title !== undefined) this.#frame.title.textContent = options.window.title;
    if (isFirst) this._insertElement(this.element);
    instances.set(this.id, this);
    this.#state = STATES.RENDERED;
    if (isFirst) await this._onFirstRender(context, options);
    if (isFirst || options.position || this.position.height === "auto") this.setPosition(options.position);
    if (options.force) this.bringToFront();
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    await this._postRender(context, options);
    return this;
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
    else if (action === "tab") this.changeTab(tab, group, { event });
    else if (handler) handler.call(this, event, target);
    else this._onClickAction(event, target);
  }
}

strictInstances(ApplicationV2);
