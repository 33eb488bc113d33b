import { asData, type Data } from "../../shared/data";
import { game, ui } from "../core/state";
import { expandObject, getProperty } from "../core/utils";
import type { Actor } from "../documents/actor";
import type { Document } from "../documents/document";
import type { Item } from "../documents/item";
import { inspectForm } from "../inspections/forms";
import { ApplicationV2 } from "./application";
import { FilePicker } from "./file-picker";
import type { AppOptions, FormOptions, RenderOptions } from "./options";
import { HTMLSecretBlockElement } from "./secret-block";

export class DocumentSheetV2<Shown extends Document = Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    actions: {
      editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement) {
        return this.#editImage(target);
      },
    },
    form: {
      /** The whole form is judged at once, so one bad value blocks every edit. */
      async handler(this: DocumentSheetV2, event: Event, form: HTMLFormElement, formData: { object: Data }) {
        if (!this.isEditable) return;
        const changes = this._processFormData(event, form, formData);
        this.document.validate({ changes });
        await this._processSubmitData(event, form, changes);
      },
    },
  };

  declare readonly options: AppOptions & { document: Shown; viewPermission: number };

  get document(): Shown {
    return this.options.document;
  }
  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable(): boolean {
    return !this.document.compendium?.locked && this.document.isOwner;
  }

  override get title(): string {
    return `${this.document.constructor.defaultName(this.document._source)}: ${this.document.name}`;
  }

  override _initializeApplicationOptions(given: Data): AppOptions {
    const uniqueId = `${this.constructor.name}-${String(getProperty(given, "document.uuid")).replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  override _canRender(): boolean {
    if (!this.isVisible)
      ui.notifications.warn(`You do not have permission to view this ${this.document.documentName}.`);
    return this.isVisible;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if ("name" in asData(options.renderData)) options.window = { title: this.title };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
    if (this.isEditable && this.form) inspectForm(this.form, this.document);
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._disableControls();
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** A secret block asks to be revealed by way of a change to the form. */
  override _onChangeForm(form: FormOptions, event: Event): void {
    const block = event.target;
    if (block instanceof HTMLSecretBlockElement) this.#toggleSecret(block);
    else super._onChangeForm(form, event);
  }

  /** The chosen path goes on the image, and reaches the document only by way of the form. */
  #editImage(target: HTMLElement): Promise<void> {
    if (target.localName !== "img") throw new Error("The editImage action is available only for img elements.");
    const callback = (path: string): void => {
      target.setAttribute("src", path);
      if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
    };
    return new FilePicker({
      current: String(getProperty(this.document._source, target.dataset.edit ?? "")),
      callback,
    }).browse();
  }

  #toggleSecret(block: HTMLSecretBlockElement): void {
    const path = block.closest("prose-mirror")?.getAttribute("name");
    if (path) void this.document.update({ [path]: block.toggleRevealed(String(getProperty(this.document, path))) });
  }

  /** Buttons too, even those that change nothing. */
  protected _disableControls(): void {
    for (const control of this.form?.elements ?? [])
      if (control.closest(".window-content")) control.toggleAttribute("disabled", true);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, { object }: { object: Data }): Data {
    return expandObject(object);
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }
}

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Item {
    return this.document;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
}
