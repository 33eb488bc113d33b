import { asData, type Data } from "../../shared/data";
import { button, formGroup, h, parseHTML, select } from "../core/dom";
import { generation } from "../core/strict";
import { CHANGE_TYPES, type ActiveEffect } from "../documents/active-effect";
import type { Adventure, JournalEntry, Macro } from "../documents/others";
import type { RollTable } from "../documents/roll-table";
import { DocumentSheetV2 } from "./document-sheet";
import type { RenderOptions } from "./options";
import { TextEditor } from "./text-editor";

async function prose(html: string, sheet: DocumentSheetV2): Promise<HTMLElement> {
  return h(
    "div",
    {},
    parseHTML(await TextEditor.enrichHTML(html, { secrets: sheet.document.isOwner, relativeTo: sheet.document })),
  );
}

/** A sheet with nothing to edit, whose buttons work in a locked compendium too. */
class Viewer extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["viewer"],
    position: { width: 560 },
    window: { resizable: true },
  };

  override get title(): string {
    return this.document.name;
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.window.content?.setAttribute("tabindex", "0");
  }

  override _toggleDisabled(): void {
    /* Nothing here writes to the document. */
  }
}

export class JournalEntrySheet extends Viewer {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    viewPermission: "OBSERVER",
    position: { width: 680, height: 640 },
  };

  override _renderHTML(): Promise<HTMLElement[]> {
    const pages = (this.document as JournalEntry).pages.contents.sort((a, b) => a.sort - b.sort);
    return Promise.all(
      pages.map(async ({ id, name, text }) =>
        h(
          "article",
          { class: "journal-entry-page", "data-page-id": id },
          h("h2", {}, name),
          await prose(text.content, this),
        ),
      ),
    );
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.querySelector(`[data-page-id="${String(options.pageId)}"]`)?.scrollIntoView();
  }
}

export class RollTableSheet extends Viewer {
  override async _renderHTML(): Promise<HTMLElement[]> {
    const table = this.document as RollTable;
    const results = table.results.contents.sort((a, b) => a.range[0] - b.range[0]);
    const rows = results.map(async (result) =>
      h("tr", {}, h("th", {}, [...new Set(result.range)].join("–")), h("td", {}, await prose(result._html(), this))),
    );
    return [
      await prose(table.description, this),
      button(`Draw (${table.formula})`, "fa-dice", () => table.draw()),
      h("table", {}, ...(await Promise.all(rows))),
    ];
  }
}

export class MacroConfig extends Viewer {
  override _renderHTML(): Promise<HTMLElement[]> {
    const macro = this.document as Macro;
    return Promise.resolve([h("pre", {}, macro.command), button("Execute", "fa-play", () => macro.execute())]);
  }
}

export class AdventureImporter extends Viewer {
  override async _renderHTML(): Promise<HTMLElement[]> {
    const adventure = this.document as Adventure;
    return [
      await prose(adventure.description, this),
      button("Import Adventure", "fa-download", () => adventure.import().then(() => this.close())),
    ];
  }
}

/** Lists an effect's changes, and one blank row to add another. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    position: { width: 560 },
    form: { closeOnSubmit: true },
    window: { contentClasses: ["standard-form"] },
  };

  override _renderHTML(): Promise<HTMLElement[]> {
    const effect = this.document as ActiveEffect;
    const types = Object.fromEntries(CHANGE_TYPES.map((type) => [type, type]));
    const rows = [...effect._changes(), { key: "", type: "add", value: "" }].map(({ key, type, value }, index) =>
      h(
        "div",
        { class: "form-fields" },
        h("input", {
          type: "text",
          name: `rows.${index}.key`,
          value: key,
          "aria-label": "Attribute key",
          placeholder: "Attribute key",
        }),
        select({ name: `rows.${index}.type`, "aria-label": "Change type" }, types, type),
        h("input", {
          type: "text",
          name: `rows.${index}.value`,
          value: String(value),
          "aria-label": "Value",
          placeholder: "Value",
        }),
      ),
    );
    return Promise.resolve([
      formGroup("Name", h("input", { type: "text", name: "name", value: effect.name })),
      formGroup("Suspended", h("input", { type: "checkbox", name: "disabled", checked: effect.disabled })),
      ...rows,
      h("button", { type: "submit" }, "Submit changes"),
    ]);
  }

  override _processFormData(event: Event, form: HTMLFormElement, formData: { object: Data }): Data {
    const { rows, ...rest } = super._processFormData(event, form, formData);
    const changes = Object.values(asData(rows))
      .map(asData)
      .filter(({ key }) => key);
    if (generation === 14) return { ...rest, system: { changes } };
    return {
      ...rest,
      changes: changes.map((change) => ({ ...change, mode: CHANGE_TYPES.indexOf(String(change.type)) })),
    };
  }
}
