import { someOptions } from "../foundry/checks";
import { gameOf, itemType, type Options } from "../foundry/games";
import { refuse, warn, warnIfRefused } from "../foundry/refusal";
import { offeredGames } from "../foundry/settings";
import { phrase } from "../foundry/text";
import type { Card } from "../road/cards/card";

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
    const [ours, theirs] = [gameOf(this), this.parent && gameOf(this.parent)];
    if (!ours || !theirs || ours === theirs) return;
    warn(phrase("DT.Refusal.OtherGame", { name: this.name }));
    return false;
  }
}
