import type { Data } from "../../shared/data";
import { button, h, parseHTML } from "../core/dom";
import type { Adventure } from "../documents/adventure";
import type { Document } from "../documents/document";
import type { JournalEntry } from "../documents/journal";
import type { Macro } from "../documents/macro";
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
class Viewer<Shown extends Document> extends DocumentSheetV2<Shown> {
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

  protected override _disableControls(): void {
    /* Nothing here writes to the document. */
  }
}

export class JournalEntrySheet extends Viewer<JournalEntry> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    viewPermission: "OBSERVER",
    position: { width: 680, height: 640 },
  };

  override _renderHTML(): Promise<HTMLElement[]> {
    const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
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
    // A page cannot be scrolled to until the window has its height.
    this.setPosition();
    this.element.querySelector(`[data-page-id="${String(options.pageId)}"]`)?.scrollIntoView();
  }
}

export class RollTableSheet extends Viewer<RollTable> {
  override async _renderHTML(): Promise<HTMLElement[]> {
    const table = this.document;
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

export class MacroConfig extends Viewer<Macro> {
  override _renderHTML(): Promise<HTMLElement[]> {
    const macro = this.document;
    return Promise.resolve([h("pre", {}, macro.command), button("Execute", "fa-play", () => macro.execute())]);
  }
}

export class AdventureImporter extends Viewer<Adventure> {
  override async _renderHTML(): Promise<HTMLElement[]> {
    const adventure = this.document;
    return [
      await prose(adventure.description, this),
      button("Import Adventure", "fa-download", () => adventure.import().then(() => this.close())),
    ];
  }
}
