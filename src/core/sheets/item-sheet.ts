import { FoundryItemSheet, type Context, type RenderOptions, type WindowOptions } from "./shapes";
import { editorView, sheetOver } from "./sheet";

export abstract class BaseItemSheet extends sheetOver(FoundryItemSheet) {
  static override DEFAULT_OPTIONS: WindowOptions = { position: { width: 480, height: "auto" } };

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
