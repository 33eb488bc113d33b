import { itemOf } from "../../core/checks";
import { write } from "../../core/documents/access";
import { BaseItemSheet } from "../../core/sheets/item-sheet";
import { template } from "../../core/system";
import type { Context, Parts, WindowOptions } from "../../core/windows/shapes";
import { loadActions } from "../actions/load";
import { WeaponData } from "../models/weapon";
import { ATTRIBUTES } from "../rules";

/** The click that the `dt-goods` partial makes, for a sheet's `actions`. */
export const GOODS_ACTIONS: WindowOptions["actions"] = {
  async quote(this: BaseItemSheet): Promise<unknown> {
    return (await loadActions()).quotePrice({ goods: this.item });
  },
};

abstract class GoodsSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["dogs"],
    position: { width: 580 },
    actions: GOODS_ACTIONS,
  };

  static override TABS = {
    primary: { tabs: [{ id: "terms" }, { id: "about" }], initial: "terms", labelPrefix: "DOGS.Tab" },
  };
}

export class PossessionSheet extends GoodsSheet {
  static override PARTS: Parts = { sheet: { template: template("dogs/possession") } };

  protected override async view(): Promise<Context> {
    return (await import("./sheet-views")).goodsView();
  }
}

export class ArmourSheet extends GoodsSheet {
  static override PARTS: Parts = { sheet: { template: template("dogs/armour") } };

  protected override async view(): Promise<Context> {
    return (await import("./sheet-views")).armourView(this.item);
  }
}

export class WeaponSheet extends GoodsSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: {
      toggleAttribute(this: WeaponSheet, _event: PointerEvent, { dataset }: HTMLElement): unknown {
        const { attributes } = itemOf(WeaponData)(this.item, "item").system;
        const chosen = ATTRIBUTES.filter((key) => attributes.has(key) !== (key === dataset.attribute));
        return this.isEditable && write(this.item, { "system.attributes": chosen });
      },
    },
  };

  static override PARTS: Parts = { sheet: { template: template("dogs/weapon") } };

  protected override async view(): Promise<Context> {
    return (await import("./sheet-views")).weaponView(this.item);
  }
}
