import { BaseItemSheet } from "../../core/features/sheets/item-sheet";
import { updateDocument } from "../../core/foundry/access";
import { itemOf } from "../../core/foundry/checks";
import { template } from "../../core/foundry/system";
import type { Context, Parts, WindowOptions } from "../../core/windows/shapes";
import { quotePrice } from "../actions/quote";
import { WeaponData } from "../models/weapon";
import { ATTRIBUTES } from "../rules";
import { armourView, goodsView, weaponView } from "./sheet-views";

/** The click that the `dt-goods` partial makes, for a sheet's `actions`. */
export const GOODS_ACTIONS: WindowOptions["actions"] = {
  quote(this: BaseItemSheet): unknown {
    return quotePrice({ goods: this.item });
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

  protected override view(): Context {
    return goodsView();
  }
}

export class ArmourSheet extends GoodsSheet {
  static override PARTS: Parts = { sheet: { template: template("dogs/armour") } };

  protected override view(): Context {
    return armourView(this.item);
  }
}

export class WeaponSheet extends GoodsSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: {
      toggleAttribute(this: WeaponSheet, _event: PointerEvent, { dataset }: HTMLElement): unknown {
        const { attributes } = itemOf(WeaponData)(this.item, "item").system;
        const chosen = ATTRIBUTES.filter((key) => attributes.has(key) !== (key === dataset.attribute));
        return this.isEditable && updateDocument(this.item, { "system.attributes": chosen });
      },
    },
  };

  static override PARTS: Parts = { sheet: { template: template("dogs/weapon") } };

  protected override view(): Context {
    return weaponView(this.item);
  }
}
