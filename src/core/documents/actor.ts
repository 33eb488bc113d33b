import { floatHealth, noteHealth } from "../features/map/floats";
import { dressNewActor, followLooks } from "../features/map/prototypes";
import { nameOf } from "../foundry/access";
import { someOptions } from "../foundry/checks";
import { actorType, type Options } from "../foundry/games";
import { refuse, warnIfRefused } from "../foundry/refusal";
import { offeredGames } from "../foundry/settings";
import type { Card } from "../road/cards/card";
import { followConditions } from "../road/conditions";
import { defaultToken } from "../rules/tokens";

export class SystemActor<out SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const type = actorType(data);
    return type ? { img: type.img, texture: defaultToken(type, type.img).texture } : super.getDefaultArtwork(data);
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
    dressNewActor(this, data);
  }

  protected override async _preUpdate(
    ...[changed, options, user]: Parameters<Actor["_preUpdate"]>
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    followLooks(this, changed);
    noteHealth(this, changed, options);
  }

  protected override _onCreate(...[data, options, userId]: Parameters<Actor["_onCreate"]>): void {
    super._onCreate(data, options, userId);
    followConditions(this, userId);
  }

  protected override _onUpdate(...[changed, options, userId]: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(changed, options, userId);
    followConditions(this, userId);
    floatHealth(this, options);
  }
}
