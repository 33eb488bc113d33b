import type { Data } from "../../shared/data";
import { HandlebarsApplicationMixin, type Part } from "../apps/handlebars-mixin";
import type { RenderOptions } from "../apps/options";
import { CONFIG, game } from "../core/state";
import { callIfDefined } from "../core/utils";
import type { Combat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";
import { AbstractSidebarTab } from "./sidebar";

const FOLDER = "templates/sidebar/tabs/combat";

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "combat";
  static override PARTS: Record<string, Part> = {
    header: { template: `${FOLDER}/header.hbs` },
    tracker: { template: `${FOLDER}/tracker.hbs`, scrollable: [""] },
    footer: { template: `${FOLDER}/footer.hbs` },
  };

  get viewed(): Combat | null {
    return game.combats.viewed;
  }

  override async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    else if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    return context;
  }

  _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const status = combat?.started ? `Round ${combat.round}` : combat ? "Not started" : "No encounter";
    const control = combat?.combatant?.players.includes(game.user);
    Object.assign(context, {
      combat,
      status,
      control,
      hasCombat: combat !== null,
      started: combat?.started,
      isGM: game.user.isGM,
    });
    return Promise.resolve();
  }

  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns = combat.turns.flatMap((combatant, index) =>
      combatant.visible ? [this._prepareTurnContext(combat, combatant, index)] : [],
    );
    Object.assign(context, { turns: await Promise.all(turns), isGM: game.user.isGM });
  }

  _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, initiative, hidden, isDefeated, isOwner, actor } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const icons = actor?.temporaryEffects.map((effect) => ({ img: effect.img, name: effect.name })) ?? [];
    return Promise.resolve({
      id,
      name,
      img,
      initiative,
      hidden,
      isDefeated,
      isOwner,
      active,
      css,
      canPing: false,
      resource: null,
      effects: { icons },
    });
  }

  _getEntryContextOptions(): Data[] {
    return [];
  }
  _getCombatContextOptions(): Data[] {
    return [];
  }

  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const { action = "" } = target.dataset;
    if (action === "createCombat") void CONFIG.Combat.documentClass.create({ active: true });
    else if (target.closest("[data-combatant-id]")) void this._onCombatantControl(event, target);
    else callIfDefined(this.viewed, action);
  }

  async _onCombatantControl(event: MouseEvent, target: HTMLElement): Promise<void> {
    const combatant = this.viewed?.combatants.get(
      target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId,
    );
    if (!combatant) return;
    const { action } = target.dataset;
    if (action === "toggleHidden") await combatant.update({ hidden: !combatant.hidden });
    if (action === "toggleDefeated") await this._onToggleDefeatedStatus(combatant);
    if (action === "rollInitiative") await this.viewed?.rollInitiative([String(combatant.id)]);
    if (action === "activateCombatant" && event.detail === 2) await combatant.actor?.sheet?.render({ force: true });
  }

  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const active = !combatant.isDefeated;
    await combatant.update({ defeated: active });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active, overlay: true });
  }
}
