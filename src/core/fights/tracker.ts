import { isActor } from "../documents/access";
import { hooks } from "../hooks";
import { politely } from "../refusal";
import { openSheet } from "../sheets/actor-sheet";
import type { patchParts } from "../sheets/patch";
import type { Context, Parts, RenderOptions, WindowOptions, WindowShape } from "../sheets/shapes";
import { explainOnFocus, partialsLoaded } from "../sheets/templates";
import { SYSTEM_ID, template } from "../system";
import { togglePicked } from "../targets";
import { fighterAt, stateOf, type Fight, type Fighter } from "./fight";
import { requestMove } from "./requests";

export declare class TrackerShape extends WindowShape {
  get viewed(): Fight | null;
  protected _prepareTrackerContext(context: Context, options: RenderOptions): Promise<unknown>;
  protected _prepareCombatContext(context: Context, options: RenderOptions): Promise<unknown>;
}

const FoundryTracker = foundry.applications.sidebar.tabs.CombatTracker as unknown as typeof TrackerShape;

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
      fightAdd: async () => (await import("./add")).pickFighters(),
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

  fighterOfRow(element: EventTarget | null): Fighter | undefined {
    const row = (element as HTMLElement).closest<HTMLElement>("[data-combatant-id]");
    return this.viewed ? fighterAt(this.viewed, row?.dataset.combatantId ?? "") : undefined;
  }

  protected override async _prepareTrackerContext(context: Context, options: RenderOptions): Promise<void> {
    await super._prepareTrackerContext(context, options);
    await partialsLoaded();
    const turns = (context.turns ?? []) as { id: string; canPing: boolean }[];
    const pingable = turns.filter(({ canPing }) => canPing).map(({ id }) => id);
    const { viewed } = this;
    if (viewed) this.#patch = (await import("../sheets/patch")).patchParts;
    const view = viewed && (await (await import("./view")).trackerView(viewed, pingable));
    context.fight = { isGM: game.user.isGM, ...view };
  }

  protected override async _prepareCombatContext(context: Context, options: RenderOptions): Promise<void> {
    await super._prepareCombatContext(context, options);
    const { viewed } = this;
    const view = viewed && (await import("./view")).footerView(viewed);
    context.controls = { isGM: game.user.isGM, exists: Boolean(viewed), ...view };
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    const focused = content.querySelector<HTMLElement>(":focus");
    if (!this.#patch?.(parts, content)) super._replaceHTML(parts, content, options);
    // A row that moves loses the focus.
    if (focused?.isConnected) focused.focus({ preventScroll: true });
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
          event.dataTransfer?.setData("text/plain", JSON.stringify(this.fighterOfRow(event.target)?.toDragData())),
        drop: (event: DragEvent): void => void this.#drop(event),
      },
    }).bind(this.element);

    const acting = this.viewed ? stateOf(this.viewed).acting : "";
    if (acting !== this.#acting) this.element.querySelector(".dt-fighter.active")?.scrollIntoView({ block: "nearest" });
    this.#acting = acting;
  }

  /** A row takes the place of the row that it is dropped on, and an actor joins the fight. */
  async #drop(event: DragEvent): Promise<unknown> {
    const dropped = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    const { type, uuid } = dropped as { type?: string; uuid?: string };
    if (type === "Actor" && uuid) return (await import("./add")).addByUuid(uuid);
    const fight = this.viewed?.id;
    const fighter = this.viewed?.combatants.find((each) => each.uuid === uuid)?.id;
    const onto = this.fighterOfRow(event.target)?.id;
    return fight && fighter && onto && politely(() => requestMove({ fight, fighter, onto }));
  }

  #nudge(event: KeyboardEvent): void {
    const [by, fight] = [ARROWS[event.key], this.viewed];
    if (!by || !fight || !(event.target as HTMLElement).matches(".dt-grip")) return;
    // Foundry would pan the map with the same keys.
    event.preventDefault();
    event.stopPropagation();
    const id = this.fighterOfRow(event.target)?.id ?? "";
    void politely(async () => (await import("./view")).nudge(fight, id, by));
  }
}

interface Owned {
  parent: Owned | null;
}

function actorBehind(document: Owned | null): Actor.Implementation | null {
  return !document || isActor(document) ? document : actorBehind(document.parent);
}

/** The rows show wounds, gear and effects, which Foundry does not redraw its tracker for. */
export function followFighters(): void {
  const tracker = (): FightTracker => ui.combat as unknown as FightTracker;
  const redraw = foundry.utils.debounce(() => void tracker().render(), 20);
  const onChange = (document: Owned): void => {
    // An id also finds an actor that was just deleted, and the unlinked tokens of a sidebar actor.
    const id = actorBehind(document)?.id;
    if (tracker().viewed?.combatants.some(({ actorId }) => actorId === id)) redraw();
  };
  for (const name of ["Actor", "Item", "ActiveEffect"]) {
    for (const event of ["create", "update", "delete"]) hooks.on(event + name, onChange);
  }
  hooks.on(`${SYSTEM_ID}.targetsPicked`, redraw);
}
