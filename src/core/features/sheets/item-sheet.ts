import { updateDocument } from "../../foundry/access";
import { listOf, text } from "../../foundry/checks";
import { FoundryItemSheet, type Context, type RenderOptions, type WindowOptions } from "../../windows/shapes";
import { editorView, sheetOver } from "../../windows/sheet";

export abstract class BaseItemSheet extends sheetOver(FoundryItemSheet) {
  static override DEFAULT_OPTIONS: WindowOptions = { position: { width: 480, height: "auto" } };

  /** Adds an entry to one of the item's sets, or takes it out. */
  protected toggleIn(path: string, entry: string): unknown {
    const entries = new Set(listOf(text(Infinity), Infinity)(foundry.utils.getProperty(this.item._source, path), path));
    if (!entries.delete(entry)) entries.add(entry);
    return this.isEditable && updateDocument(this.item, { [path]: [...entries] });
  }

  /** What the game's own template reads. */
  protected abstract view(): Context | Promise<Context>;

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const [context, view] = await Promise.all([super._prepareContext(options), this.view()]);
    return {
      ...context,
      description: await editorView(this, "system.description.value", "DT.Sheet.Description"),
      ...view,
    };
  }
}
