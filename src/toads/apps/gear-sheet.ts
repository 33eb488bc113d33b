import { isA } from "../../core/checks";
import { write } from "../../core/documents/access";
import { BaseItemSheet } from "../../core/sheets/item-sheet";
import type { Context, Parts, WindowOptions } from "../../core/sheets/shapes";
import { template } from "../../core/system";
import { GearData } from "../models/gear";

export class GearSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["toads"],
    actions: {
      toggleTag(this: GearSheet, _event: PointerEvent, { dataset: { tag = "" } }: HTMLElement): unknown {
        if (!this.isEditable || !isA(this.item, GearData)) return;
        const tags = new Set(this.item.system.tags);
        if (!tags.delete(tag)) tags.add(tag);
        return write(this.item, { "system.tags": [...tags] });
      },
    },
  };

  static override PARTS: Parts = { sheet: { template: template("toads/gear") } };

  protected override async view(): Promise<Context> {
    const { gearView } = await import("./gear-view");
    return isA(this.item, GearData) ? gearView(this.item.system) : {};
  }
}
