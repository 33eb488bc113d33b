import { BaseItemSheet } from "../../core/features/sheets/item-sheet";
import { isA } from "../../core/foundry/checks";
import { template } from "../../core/foundry/system";
import type { Context, Parts, WindowOptions } from "../../core/windows/shapes";
import { GearData } from "../models/gear";
import { gearView } from "./gear-view";

export class GearSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["toads"] };

  static override PARTS: Parts = { sheet: { template: template("toads/gear") } };

  protected override view(): Context {
    return isA(this.item, GearData) ? gearView(this.item) : {};
  }
}
