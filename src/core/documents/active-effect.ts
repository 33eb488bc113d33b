import { itemType } from "../games";
import { isEquipped } from "../items/copies";
import { isItem } from "./access";

export class SystemActiveEffect<
  out SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** A stowed shield protects nobody. */
  override get isSuppressed(): boolean {
    const { parent } = this;
    const stowed = isItem(parent) && itemType(parent)?.equipsItself && !isEquipped(parent);
    return stowed === true || super.isSuppressed;
  }
}
