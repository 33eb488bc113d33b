import { isData } from "../data";
import { politely } from "../refusal";
import { isStarting, started } from "../start-up";
import { template } from "../system";
import { togglePicked } from "../targets";
import { dataAround, dragged, elementOf, explainOnFocus } from "../windows/dom";
import { openSheet } from "../windows/open";
import type { patchParts } from "../windows/patch";
import { FoundryTracker, type Context, type Parts, type RenderOptions, type WindowOptions } from "../windows/shapes";
import { partialsLoaded } from "../windows/templates";
import { fighterAt, stateOf, type Fight, type Fighter } from "./fight";
import { requestMove } from "./requests";

const ARROWS: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1 };

type Handler = (this: FightTracker, event: PointerEvent, target: HTMLElement) => unknown;

function onFight(act: (fight: Fight) => unknown): Handler {
  return function () {
    return this.viewed && act(this.viewed);
  };
}

function onFighter(act: (fighter: Fighter, event: PointerEvent) => unknown): Handler {
  return function (event, target) {
    const fighter = this.fighterOfRow(target);
    return fighter && act(fighter, event);
  };
}

/** Foundry's tracker, with its own header and our rows and footer. */
export class FightTracker extends FoundryTracker {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: {
      fightOn: onFight((fight) => fight.nextTurn()),
      fightBack: onFight((fight) => fight.previousTurn()),
      fightSkip: onFight((fight) => fight.nextRound()),
      fightEnd: onFight((fight) => fight.endCombat()),
      fightAdd: async () => (await import("./add-dialogs")).pickFighters(),
      fighterSheet: onFighter(({ actor }) => openSheet(actor)),
      fighterTarget: onFighter(({ actor }, { shiftKey }) => actor && togglePicked(actor, shiftKey)),
      fighterRemove: onFighter((fighter) => fighter.delete()),
      async fightPress(this: FightTracker, _event: PointerEvent, target: HTMLElement): Promise<void> {
        const [fight, fighter, { button }] = [this.viewed, this.fighterOfRow(target), target.dataset];
        if (fight) await politely(async () => (await import("./view")).press(fight, fighter, button));
      },
    },
  };

  static override PARTS: Parts = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: template("core/tracker"), scrollable: [""] },
    footer: { template: template("core/tracker-footer") },
  };

  #acting = "";
  #patch?: typeof patchParts;

  fighterOfRow(element: HTMLElement): Fighter | undefined {
    return this.viewed ? fighterAt(this.viewed, dataAround(element, "combatant-id")) : undefined;
  }

  /** Foundry's own parts stand in until `ready`, so that start-up waits for none of our templates. */
  protected override _configureRenderParts(options: RenderOptions): Parts {
    if (!isStarting()) return super._configureRenderParts(options);
    void started.then(() => this.render());
    return structuredClone(FoundryTracker.PARTS);
  }

  protected override async _prepareTrackerContext(context: Context, options: RenderOptions): Promise<void> {
    await super._prepareTrackerContext(context, options);
    if (isStarting()) return;
    await partialsLoaded();
    const turns: unknown[] = Array.isArray(context.turns) ? context.turns : [];
    const pingable = turns.filter(isData).flatMap(({ id, canPing }) => (canPing ? String(id) : []));
    const { viewed } = this;
    if (viewed) this.#patch = (await import("../windows/patch")).patchParts;
    const view = viewed && (await (await import("./view")).trackerView(viewed, pingable));
    context.fight = { isGM: game.user.isGM, ...view };
  }

  protected override async _prepareCombatContext(context: Context, options: RenderOptions): Promise<void> {
    await super._prepareCombatContext(context, options);
    const { viewed } = this;
    const view = viewed && !isStarting() && (await import("./view")).footerView(viewed);
    context.controls = { isGM: game.user.isGM, exists: Boolean(viewed), ...view };
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    // The header is Foundry's own, so Foundry redraws it.
    const { header, ...ours } = parts;
    if (!content.querySelector(".dt-fight") || !this.#patch?.(ours, content))
      super._replaceHTML(parts, content, options);
    else if (header) super._replaceHTML({ header }, content, { ...options, parts: ["header"] });
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    explainOnFocus(this.element);
    this.element.addEventListener("keydown", (event) => this.#nudge(event));
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const mayArrange = (): boolean => game.user.isGM;
    new foundry.applications.ux.DragDrop.implementation({
      dragSelector: ".dt-fighter.movable",
      dropSelector: ".dt-fight",
      permissions: { dragstart: mayArrange, drop: mayArrange },
      callbacks: {
        dragstart: (event: DragEvent): void =>
          event.dataTransfer?.setData("text/plain", JSON.stringify(this.fighterOfRow(elementOf(event))?.toDragData())),
        drop: (event: DragEvent): void => void this.#drop(event),
      },
    }).bind(this.element);

    const acting = this.viewed ? stateOf(this.viewed).acting : "";
    if (acting !== this.#acting) this.element.querySelector(".dt-fighter.active")?.scrollIntoView({ block: "nearest" });
    this.#acting = acting;
  }

  /** A row takes the place of the row that it is dropped on, and an actor joins the fight. */
  async #drop(event: DragEvent): Promise<unknown> {
    const { type, uuid } = dragged(event);
    if (type === "Actor") return (await import("./add-dialogs")).addByUuid(uuid);
    const fight = this.viewed?.id;
    const fighter = this.viewed?.combatants.find((each) => each.uuid === uuid)?.id;
    const onto = this.fighterOfRow(elementOf(event))?.id;
    return fight && fighter && onto && politely(() => requestMove({ fight, fighter, onto }));
  }

  #nudge(event: KeyboardEvent): void {
    const [by, fight] = [ARROWS[event.key], this.viewed];
    if (!by || !fight || !elementOf(event).matches(".dt-grip")) return;
    // Foundry would pan the map with the same keys.
    event.preventDefault();
    event.stopPropagation();
    const id = this.fighterOfRow(elementOf(event))?.id ?? "";
    void politely(async () => (await import("./view")).nudge(fight, id, by));
  }
}
