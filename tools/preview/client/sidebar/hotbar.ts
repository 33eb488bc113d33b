import type { Data } from "../../shared/data";
import { ApplicationV2 } from "../apps/application";
import { DragDrop } from "../apps/drag-drop";
import { UNFRAMED } from "../apps/options";
import { TextEditor } from "../apps/text-editor";
import { h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { game } from "../core/state";
import { fromUuid } from "../documents/uuid";

export class Hotbar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { ...UNFRAMED, id: "hotbar" };

  override _renderHTML(): Promise<HTMLElement[]> {
    const slots = Array.from({ length: 10 }, (_, index) => {
      const slot = String(index + 1);
      const macro = game.macros.get(game.user.hotbar[slot]);
      const attributes = {
        type: "button",
        class: "slot",
        "data-slot": slot,
        "aria-label": macro?.name ?? `Empty slot ${slot}`,
        "data-tooltip-text": macro?.name,
      };
      const element = h(
        "button",
        { ...attributes, onclick: () => macro?.execute() },
        macro ? h("img", { src: macro.img, alt: "" }) : slot,
      );
      new DragDrop({ callbacks: { drop: (event) => this.#drop(TextEditor.getDragEventData(event), slot) } }).bind(
        element,
      );
      return element;
    });
    return Promise.resolve(slots);
  }

  async #drop(data: Data, slot: string): Promise<void> {
    if (!Hooks.call("hotbarDrop", this, data, slot)) return;
    const { documentClass } = game.macros;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) return;
    const opener = {
      type: "script",
      name: dropped.name,
      command: `(await fromUuid("${dropped.uuid}")).sheet.render({ force: true });`,
    };
    const isMacro = dropped.documentName === "Macro";
    const [macro = null] =
      isMacro && !dropped.pack
        ? [dropped]
        : await documentClass.createDocuments([isMacro ? dropped.toObject() : opener]);
    await game.user.assignHotbarMacro(macro, slot);
  }
}
