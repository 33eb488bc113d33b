import { isA } from "../../core/checks";
import { BaseItemSheet } from "../../core/sheets/item-sheet";
import { template } from "../../core/system";
import type { Context, Parts, WindowOptions } from "../../core/windows/shapes";
import { GearData } from "../models/gear";

export class GearSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["toads"],
    actions: {
      toggleTag(this: GearSheet, _event: PointerEvent, { dataset: { tag = "" } }: HTMLElement): unknown {
        return this.toggleIn("system.tags", tag);
      },
    },
  };

  static override PARTS: Parts = { sheet: { template: template("toads/gear") } };

  protected override async view(): Promise<Context> {
    const { gearView } = await import("./gear-view");
    return isA(this.item, GearData) ? gearView(this.item.system) : {};
  }
}
