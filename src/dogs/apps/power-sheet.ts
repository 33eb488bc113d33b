import { BaseItemSheet } from "../../core/features/sheets/item-sheet";
import { itemOf } from "../../core/foundry/checks";
import { template } from "../../core/foundry/system";
import type { Context, Parts, WindowOptions } from "../../core/windows/shapes";
import { SkillData } from "../models/skill";
import { SpellItemData } from "../models/spell-item";
import { GOODS_ACTIONS } from "./goods-sheets";
import { powerForm } from "./power-form";

const aPower = itemOf(SkillData, SpellItemData);

/** The sheet of a skill or a spell item, on which a GM builds one from a behaviour, formulas and a gate. */
export class PowerSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["dogs"],
    position: { width: 520, height: 680 },
    actions: GOODS_ACTIONS,
  };

  static override PARTS: Parts = { sheet: { template: template("dogs/power"), scrollable: [""] } };

  protected override view(): Context {
    return powerForm(aPower(this.item, "item"));
  }
}
