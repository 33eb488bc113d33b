import { nameOf } from "../foundry/access";
import { someOptions } from "../foundry/checks";
import { actorType, type Options } from "../foundry/games";
import { refuse, warnIfRefused } from "../foundry/refusal";
import { offeredGames } from "../foundry/settings";
import type { Card } from "../road/cards/card";
import { followConditions } from "../road/conditions";

export class SystemActor<out SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = actorType(data)?.img;
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    ...[data, options, dialog, ...rest]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    const types = offeredGames().flatMap(({ actors }) => Object.keys(actors));
    return super.createDialog(data, options, Object.assign({ types }, dialog), ...rest);
  }

  /** Tests a skill (Gully Toads) or an attribute (Guild Dogs), and resolves to the card. */
  async rollTest(key: string, options: Options = {}): Promise<Card | null> {
    return warnIfRefused(
      () =>
        actorType(this)?.rollTest(this, key, someOptions(options, "options")) ??
        refuse("DT.Refusal.OtherGame", { name: nameOf(this) }),
    );
  }

  override getRollData(): Record<string, unknown> {
    return { ...super.getRollData(), ...actorType(this)?.rollData?.(this) };
  }

  override async modifyTokenAttribute(
    path: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const type = actorType(this);
    if (path !== type?.bar) return super.modifyTokenAttribute(path, value, isDelta, isBar);
    const now = Number(foundry.utils.getProperty(this, `system.${path}.value`));
    await warnIfRefused(() => type.editBar(this, isDelta ? now + value : value));
    return this;
  }

  protected override async _preCreate(
    ...[data, options, user]: Parameters<Actor["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const type = actorType(this);
    if (!type) return;
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const defaults = {
      actorLink: type.character,
      disposition: type.character ? FRIENDLY : HOSTILE,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      bar1: { attribute: type.bar },
    };
    // A copy or an import keeps the token settings that it came with.
    const unset = Object.entries(defaults).filter(([key]) => !(key in (data.prototypeToken ?? {})));
    this.updateSource({ prototypeToken: Object.fromEntries(unset) });
  }

  protected override _onCreate(...[data, options, userId]: Parameters<Actor["_onCreate"]>): void {
    super._onCreate(data, options, userId);
    followConditions(this, userId);
  }

  protected override _onUpdate(...[changed, options, userId]: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(changed, options, userId);
    followConditions(this, userId);
  }
}
