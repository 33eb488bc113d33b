import { asData, type Data } from "../../shared/data";
import { cleanHTML, h, icon, parseHTML } from "../core/dom";
import { i18n } from "../core/i18n";
import { refuse } from "../core/strict";
import { ApplicationV2 } from "./application";
import { FormDataExtended } from "./form-data";
import type { AppOptions, RenderOptions } from "./options";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Data {
  buttons?: DialogButton[];
  content?: string | HTMLElement;
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };
  declare readonly options: AppOptions & DialogOptions & { buttons: DialogButton[] };

  static wait({ rejectClose, render, close, ...options }: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown): Promise<void> => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog: DialogV2 = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(close?.(event, dialog) ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: DialogOptions): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...asData(yes) },
      {
        action: "no",
        label: "No",
        icon: "fa-solid fa-xmark",
        default: !asData(yes).default,
        callback: () => false,
        ...asData(no),
      },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options }: DialogOptions): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...asData(ok) };
    return this.wait({ position: { width: 400 }, ...options, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...options }: DialogOptions): Promise<unknown> {
    const callback = (_: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...asData(ok) } });
  }

  /** Content is always parsed afresh, so listeners on an element that was passed in are lost. */
  override _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons } = this.options;
    if (typeof content !== "string" && (content.localName !== "div" || content.attributes.length > 0))
      refuse("A dialog's content element must be a bare div.");
    const controls = buttons.map((button, index) => {
      const autofocus = button.default ?? (index === 0 && !buttons.some((each) => each.default));
      const attributes = {
        type: button.type ?? "submit",
        "data-action": button.action,
        class: button.class,
        disabled: button.disabled,
        autofocus,
      };
      return h("button", attributes, button.icon && icon(button.icon), h("span", {}, i18n.localize(button.label)));
    });
    const html = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    return Promise.resolve(
      h(
        "form",
        { class: "dialog-form standard-form", autocomplete: "off" },
        h("div", { class: "dialog-content standard-form" }, parseHTML(html)),
        h("footer", { class: "form-footer" }, ...controls),
      ),
    );
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const dialog = this.element;
    if (!(dialog instanceof HTMLDialogElement)) return;
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("submit", (event) => event.preventDefault());
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  /** A click goes straight to its button, without the browser's own checks on the form. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const button = this.options.buttons.find(({ action }) => action === target.dataset.action);
    if (!button || !(target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    void this.#submit(button, event, target);
  }

  async #submit({ action, callback }: DialogButton, event: Event, target: HTMLButtonElement): Promise<void> {
    const result = (await callback?.(event, target, this)) ?? action;
    await this.options.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }
}
