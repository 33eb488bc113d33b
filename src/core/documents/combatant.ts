import { gameIn } from "../features/combat/rules";
import { gameOf } from "../foundry/games";
import { isStash } from "../foundry/party";
import { warn } from "../foundry/refusal";
import { knowledgeOf } from "../foundry/secrets";
import { phrase } from "../foundry/text";

export class SystemCombatant<out SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  override async rollInitiative(): Promise<this> {
    await this.parent.rollInitiative([this.id ?? ""]);
    return this;
  }

  protected override async _preCreate(
    ...[data, options, user]: Parameters<Combatant["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const [ours, theirs] = [this.actor && gameOf(this.actor), gameIn(this.parent)];
    const isOnlyGoods = this.actor && isStash(this.actor);
    if (!isOnlyGoods && (!ours || !theirs || ours === theirs)) return;
    warn(phrase(isOnlyGoods ? "DT.Barred.stash" : "DT.Refusal.OtherGame", { name: knowledgeOf(this, game.user).name }));
    return false;
  }
}
