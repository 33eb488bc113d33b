import { updateDocument } from "../foundry/access";
import { gameOf } from "../foundry/games";
import { t } from "../foundry/text";
import { fieldOf } from "./dom";
import { EFFECT_ACTIONS, effectViews } from "./effects";
import { fieldsSaved, noteSave, saveField, saveOpenEditors } from "./save-field";
import type { Context, RenderOptions, SheetShape, WindowOptions } from "./shapes";
import { windowOver } from "./window";

const READ_ONLY_BUTTONS = "[data-action=tab], [data-action=editItem], [data-action=openRules], [data-always]";

/** What the `dt-editor` partial reads. */
export async function editorView(sheet: SheetShape, path: string, label: string): Promise<Context> {
  const { document, isEditable } = sheet;
  const value = String(foundry.utils.getProperty(document._source, path));
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, {
    secrets: document.isOwner,
    relativeTo: document,
  });
  return { path, value, html, label: t(label), editable: isEditable, uuid: document.uuid };
}

/** Foundry's own action needs a mouse, and saves by submitting the whole form. */
function editPortrait(this: SheetShape): unknown {
  const { document } = this;
  const options = {
    type: "image",
    current: document.img ?? "",
    callback: (img: string) => void updateDocument(document, { img }),
  } as const;
  return new foundry.applications.apps.FilePicker.implementation(options).browse();
}

/** Our fields save themselves one by one. A module may fill in its own and then call `submit`. */
async function saveModuleFields(
  this: SheetShape,
  _: Event,
  form: HTMLFormElement,
  data: { object: object },
): Promise<void> {
  const ours = [...form.querySelectorAll(".dt-own, .dt-editor *")].map((field) => field.getAttribute("name"));
  const theirs = Object.entries(data.object).filter(([path]) => path !== "name" && !ours.includes(path));
  await fieldsSaved();
  if (this.isEditable) await updateDocument(this.document, Object.fromEntries(theirs));
}

/** Adds what actor and item sheets share. It adds no members, so the class keeps its type. */
export function sheetOver<Base extends typeof SheetShape>(base: Base): Base {
  class Sheet extends windowOver<typeof SheetShape>(base) {
    static override DEFAULT_OPTIONS: WindowOptions = {
      form: { handler: saveModuleFields, submitOnChange: false, closeOnSubmit: false },
      actions: {
        ...EFFECT_ACTIONS,
        editPortrait,
      },
    };

    protected override async _prepareContext(options: RenderOptions): Promise<Context> {
      const { document } = this;
      return {
        ...(await super._prepareContext(options)),
        name: document.name,
        img: document.img,
        kind: t(`TYPES.${document.documentName}.${document.type}`),
        game: gameOf(document)?.id,
        stored: document._source.system,
        editable: this.isEditable,
        isOwner: document.isOwner,
        effects: effectViews(document),
      };
    }

    /** Foundry disables every button of a read-only sheet, even those that only show something. */
    protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      for (const button of this.element.querySelectorAll<HTMLButtonElement>(READ_ONLY_BUTTONS)) button.disabled = false;
    }

    protected override _onChangeForm(form: unknown, event: Event): void {
      // Foundry reveals a secret block here.
      super._onChangeForm(form, event);
      if (this.isEditable) noteSave(saveField(this.document, fieldOf(event)));
    }

    protected override async _preClose(options: object): Promise<void> {
      await super._preClose(options);
      if (this.isEditable) await saveOpenEditors(this.document, this.element);
    }
  }
  return Sheet as typeof SheetShape as Base;
}
