import type { Data } from "../../shared/data";
import { HandlebarsApplicationMixin, type Part } from "../apps/handlebars-mixin";
import type { RenderOptions } from "../apps/options";
import { canvas } from "../canvas/canvas";
import type { Token } from "../canvas/token";
import { closest } from "../core/dom";
import { callIfDefined } from "../core/reflection";
import { CONFIG, game, ui } from "../core/state";
import type { Combat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";
import { AbstractSidebarTab } from "./sidebar";

const FOLDER = "templates/sidebar/tabs/combat";
const ROW = ".combatant";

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

  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const turns = combat?.turns.flatMap((combatant, index) =>
      combatant.visible ? [this._prepareTurnContext(combat, combatant, index)] : [],
    );
    context.turns = turns && (await Promise.all(turns));
  }

  _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, initiative, isDefeated, isOwner, hidden, sceneId } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const canPing = sceneId === canvas.scene?.id && game.user.can("PING_CANVAS");
    return Promise.resolve({ id, name, img, initiative, isDefeated, isOwner, hidden, active, css, canPing });
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const onRow = (type: string, handle: (event: Event, row: HTMLElement) => unknown): void => {
      const listener = (event: Event): unknown => {
        const row = closest(event, ROW);
        return row && (type === "dblclick" || row === event.target) && handle(event, row);
      };
      this.element.addEventListener(type, listener, { capture: true });
    };
    onRow("pointerenter", (event) => this._onCombatantHoverIn(event));
    onRow("pointerleave", (event) => this._onCombatantHoverOut(event));
    onRow("dblclick", (event, row) => this._onCombatantMouseDown(event, row));
  }

  /** The map marks whose turn it is in the combat that the tracker shows. */
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    canvas._refresh();
  }

  hoverCombatant({ id }: Combatant, hover: boolean): void {
    if (this.rendered)
      this.element.querySelector(`${ROW}[data-combatant-id="${String(id)}"]`)?.classList.toggle("hover", hover);
  }

  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const { action = "" } = target.dataset;
    if (action === "createCombat") void CONFIG.Combat.documentClass.create({ active: true });
    else if (action === "activateCombatant") this._onCombatantMouseDown(event, target);
    else if (this.#combatantAt(target)) this._onCombatantControl(event, target);
    else callIfDefined(this.viewed, action);
  }

  _onCombatantControl(_event: Event, target: HTMLElement): unknown {
    const [combatant, token] = [this.#combatantAt(target), this.#tokenAt(target)];
    switch (target.dataset.action) {
      case "toggleHidden":
        return combatant?.update({ hidden: !combatant.hidden });
      case "toggleDefeated":
        return combatant && toggleDefeated(combatant);
      case "rollInitiative":
        return this.viewed?.rollInitiative(String(combatant?.id));
      case "pingCombatant":
        return token ? canvas.ping(token.center) : ui.notifications.warn("That token cannot be seen.");
      case "panToCombatant":
        return token ? canvas.animatePan(token.center) : ui.notifications.warn("That token cannot be seen.");
      default:
        return undefined;
    }
  }

  /** A click selects the token and pans to it, for its owner. A double click opens the sheet, for an observer. */
  _onCombatantMouseDown(event: Event, row: HTMLElement): void {
    if (closest(event, "button, input")) return;
    const [actor, token] = [this.#combatantAt(row)?.actor, this.#tokenAt(row)];
    if (event.type === "dblclick") {
      if (actor?.testUserPermission(game.user, "OBSERVER")) void actor.sheet?.render({ force: true });
    } else if (token?.isOwner && token.control()) void canvas.animatePan(token.center);
  }

  _onCombatantHoverIn(event: Event): void {
    this.#tokenAt(closest(event, ROW))?._onHoverIn(event, { hoverOutOthers: true });
  }

  _onCombatantHoverOut(event: Event): void {
    this.#tokenAt(closest(event, ROW))?._onHoverOut(event);
  }

  _isTokenVisible(token: Token): boolean {
    return token.isVisible;
  }

  #combatantAt(element: HTMLElement | null): Combatant | undefined {
    return this.viewed?.combatants.get(element?.closest("[data-combatant-id]")?.getAttribute("data-combatant-id"));
  }

  #tokenAt(element: HTMLElement | null): Token | undefined {
    const token = canvas.ready && this.#combatantAt(element)?.token?.object;
    return token && this._isTokenVisible(token) ? token : undefined;
  }
}
