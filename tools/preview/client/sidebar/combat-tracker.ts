import type { Data } from "../../shared/data";
import { HandlebarsApplicationMixin, type Part } from "../apps/handlebars-mixin";
import type { RenderOptions } from "../apps/options";
import { callIfDefined } from "../core/reflection";
import { CONFIG, game } from "../core/state";
import type { Combat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";
import { AbstractSidebarTab } from "./sidebar";

const FOLDER = "templates/sidebar/tabs/combat";

async function toggleDefeated(combatant: Combatant): Promise<void> {
  const active = !combatant.isDefeated;
  await combatant.update({ defeated: active });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active, overlay: true });
}

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "combat";
  static override PARTS: Record<string, Part> = {
    header: { template: `${FOLDER}/header.hbs` },
    tracker: { template: `${FOLDER}/tracker.hbs`, scrollable: [""] },
    footer: { template: `${FOLDER}/footer.hbs` },
  };

  viewed: Combat | null = null;

  _follow(): void {
    this.viewed = game.combats.active ?? game.combats.combats[0] ?? null;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    this._follow();
    super._configureRenderOptions(options);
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
    const control = combat?.combatant?.isOwner;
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

  _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    context.turns = combat?.turns
      .filter(({ visible }) => visible)
      .map((combatant) => {
        const { id, name, img, initiative, isDefeated } = combatant;
        return { id, name, img, initiative, isDefeated, active: combatant === combat.combatant, canPing: false };
      });
    return Promise.resolve();
  }

  override _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    const { action = "" } = target.dataset;
    const combatant = this.viewed?.combatants.get(
      target.closest("[data-combatant-id]")?.getAttribute("data-combatant-id"),
    );
    if (action === "createCombat") void CONFIG.Combat.documentClass.create({ active: true });
    else if (action === "toggleHidden") void combatant?.update({ hidden: !combatant.hidden });
    else if (action === "toggleDefeated") void (combatant && toggleDefeated(combatant));
    else if (!combatant) callIfDefined(this.viewed, action);
  }
}
