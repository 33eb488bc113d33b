import { itemOf } from "../../core/checks";
import { write } from "../../core/documents/access";
import { BaseItemSheet } from "../../core/sheets/item-sheet";
import type { Context, Parts, WindowOptions } from "../../core/sheets/shapes";
import { template } from "../../core/system";
import { SkillData } from "../models/skill";
import { SpellItemData } from "../models/spell-item";
import { GOODS_ACTIONS } from "./goods-sheets";

const aPower = itemOf(SkillData, SpellItemData);

/** The sheet of a skill or a spell item, on which a GM builds one from a behaviour, formulas and a gate. */
export class PowerSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["dogs"],
    position: { width: 520, height: 680 },
    actions: {
      ...GOODS_ACTIONS,
      /** Adds a word to one of the sets, or takes it out. */
      toggleEntry(this: PowerSheet, _event: PointerEvent, { dataset: { field, value = "" } }: HTMLElement): unknown {
        const set = field === "boosts" ? "boosts" : "clears";
        const entries = new Set(aPower(this.item, "item").system[set]);
        if (!entries.delete(value)) entries.add(value);
        return this.isEditable && write(this.item, { [`system.${set}`]: [...entries] });
      },
    },
  };

  static override PARTS: Parts = { sheet: { template: template("dogs/power"), scrollable: [""] } };

  protected override async view(): Promise<Context> {
    return (await import("./power-form")).powerForm(aPower(this.item, "item"));
  }
}
