import { someOptions } from "../foundry/checks";
import { gameOf, itemType, type Options } from "../foundry/games";
import { refuse, warn, warnIfRefused } from "../foundry/refusal";
import { offeredGames } from "../foundry/settings";
import { phrase } from "../foundry/text";
import type { Card } from "../road/cards/card";
import { isByCard } from "../road/changes/embedded";
import { isUsedUp } from "../road/states";

export class SystemItem<out SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = itemType(data)?.img;
    return img ? { img } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    ...[data, options, dialog, ...rest]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    const types = offeredGames().flatMap(({ items }) => Object.keys(items));
    return super.createDialog(data, options, Object.assign({ types }, dialog), ...rest);
  }

  /** With none left, there is nothing to wear or hold. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (isUsedUp(this)) Object.assign(this.system, { equipped: false });
  }

  /** Attacks with it, or uses the skill or spell, and resolves to the card. */
  async use(options: Options = {}): Promise<Card | null> {
    return warnIfRefused(() => {
      if (!this.parent) refuse("DT.Refusal.NotCarried", { name: this.name });
      return (
        itemType(this)?.use?.(this, someOptions(options, "options")) ?? refuse("DT.Refusal.NoUse", { name: this.name })
      );
    });
  }

  protected override async _preCreate(
    ...[data, options, user]: Parameters<Item["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { parent } = this;
    const [ours, theirs] = [gameOf(this), parent && gameOf(parent)];
    if (!parent || !ours || !theirs || isByCard(options)) return;
    const objection =
      ours === theirs ? itemType(this)?.unwanted?.(this, parent) : phrase("DT.Refusal.OtherGame", { name: this.name });
    if (!objection) return;
    warn(objection);
    return false;
  }
}
