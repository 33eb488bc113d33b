import { asData, type Data } from "../../shared/data";
import { cleanHTML, h, icon, parseHTML } from "../core/dom";
import { i18n } from "../core/i18n";
import { refuse } from "../core/strict";
import { ApplicationV2 } from "./application";
import { formValues } from "./form-data";
import type { AppOptions, RenderOptions } from "./options";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Data {
  buttons?: DialogButton[];
  content?: string | HTMLElement;
  submit?: (result: unknown) => void;
  render?: (event: Event, dialog: DialogV2) => unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    position: { width: 400 },
  };
  declare readonly options: AppOptions & DialogOptions & { buttons: DialogButton[] };

  /** Resolves to `null` if the dialog is dismissed. */
  static wait({ render, ...options }: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({ ...options, submit: resolve });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", () => resolve(null));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm(options: DialogOptions): Promise<unknown> {
    const yes = { action: "yes", label: "Yes", icon: "fa-check", callback: () => true };
    const no = { action: "no", label: "No", icon: "fa-xmark", default: true, callback: () => false };
    return this.wait({ ...options, buttons: [yes, no] });
  }

  static input({ ok, buttons = [], ...options }: DialogOptions): Promise<unknown> {
    const callback = (_: Event, button: HTMLElement): unknown => {
      const form = button.closest("form");
      return form && formValues(form);
    };
    const confirm = { action: "ok", label: "Confirm", icon: "fa-check", default: true, callback, ...asData(ok) };
    return this.wait({ ...options, buttons: [confirm, ...buttons] });
  }

  /** Content is always parsed afresh, so listeners on an element that was passed in are lost. */
  override _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons } = this.options;
    if (typeof content !== "string" && (content.localName !== "div" || content.attributes.length > 0))
      refuse("A dialog's content element must be a bare div.");
    const controls = buttons.map((button) => {
      const attributes = { type: "submit", "data-action": button.action, autofocus: button.default };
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
    if (dialog instanceof HTMLDialogElement) dialog.show();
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
    if (!button) return;
    event.preventDefault();
    void this.#submit(button, event, target);
  }

  async #submit({ action, callback }: DialogButton, event: Event, target: HTMLElement): Promise<void> {
    const result = (await callback?.(event, target, this)) ?? action;
    this.options.submit?.(result);
    await this.close({ submitted: true });
  }
}
