import { asData, type Data } from "../../shared/data";
import { game, ui } from "../core/state";
import { expandObject, getProperty, mergeObject } from "../core/utils";
import type { Document } from "../documents/document";
import { ApplicationV2 } from "./application";
import { FilePicker } from "./file-picker";
import type { AppOptions, RenderOptions } from "./options";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    actions: {
      editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement) {
        return this.#editImage(target);
      },
    },
    form: {
      async handler(
        this: DocumentSheetV2,
        event: Event,
        form: HTMLFormElement,
        formData: { object: Data },
        { updateData, ...options }: Data = {},
      ) {
        if (this.isEditable)
          await this._processSubmitData(
            event,
            form,
            this._prepareSubmitData(event, form, formData, asData(updateData)),
            options,
          );
      },
    },
  };

  declare readonly options: AppOptions & { document: Document; viewPermission: number; editPermission: number };

  get document(): Document {
    return this.options.document;
  }
  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override get title(): string {
    const Class = this.document.constructor as typeof Document;
    return `${Class.defaultName(this.document._source)}: ${this.document.name}`;
  }

  override _initializeApplicationOptions(given: Data): AppOptions {
    const uniqueId = `${this.constructor.name}-${(given.document as Document).uuid.replaceAll(".", "-")}`;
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
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? [])
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
  }

  /** The whole form is judged at once, so one bad value blocks every edit. */
  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: { object: Data }, updateData?: Data): Data {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.validate({ changes });
    return changes;
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: { object: Data }): Data {
    return expandObject(formData.object);
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options: Data = {}): Promise<void> {
    await this.document.update(changes, options);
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
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Document {
    return this.document;
  }
  get actor(): Document | null {
    return this.document.parent;
  }
}
