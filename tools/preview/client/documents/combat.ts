import { asData, type Data } from "../../shared/data";
import { patchDocument } from "../../shared/kinds";
import type { Write, Written } from "../../shared/protocol";
import { DialogV2 } from "../apps/dialog";
import type { Collection } from "../core/collection";
import { Hooks } from "../core/hooks";
import { game, ui } from "../core/state";
import { generation } from "../core/strict";
import type { Actor } from "./actor";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import { flag, ForeignDocumentField, number, typed, type Schema } from "./fields";
import type { Scene } from "./scene";
import { noteTurn, turnState, type TurnState } from "./turn-events";

function unrolled(combatants: Combatant[]): string[] {
  return combatants.filter(({ initiative }) => initiative === null).map(({ id }) => String(id));
}

export class Combat extends Document {
  static override documentName = "Combat" as const;
  declare ["constructor"]: typeof Combat;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare scene: Scene | null;
  declare combatants: Collection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override defineSchema(): Schema {
    const progress = { active: flag(), round: number(), turn: number(null), sort: number() };
    return {
      ...super.defineSchema(),
      ...typed("Combat", "base"),
      ...progress,
      scene: new ForeignDocumentField("Scene"),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get started(): boolean {
    return this.round > 0;
  }
  get isActive(): boolean {
    return this.active;
  }
  get settings(): Data {
    return asData(game.settings.get("core", "combatTrackerConfig"));
  }
  override get visible(): boolean {
    return true;
  }

  override prepareData(): void {
    if (!Object.hasOwn(this, "turns")) this.turns = [];
    super.prepareData();
  }

  /** Changing the combat itself does not sort it again; changing a combatant does. */
  override prepareDerivedData(): void {
    if (this.turns.length === 0) this.setupTurns();
    if (!Object.hasOwn(this, "current")) this.previous = this.current = turnState(this);
  }

  setupTurns(): Combatant[] {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- Foundry calls it without `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(Math.min(this.turn, this.turns.length - 1), 0);
    return this.turns;
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(String(actor.token.id));
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  getCombatantsByToken(token: Document | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  async activate(): Promise<this> {
    await Combat.updateDocuments(game.combats.map((combat) => ({ _id: combat.id, active: combat === this })));
    return this;
  }

  startCombat(): Promise<this> {
    return this._move("combatStart", { round: 1, turn: 0 }, 1);
  }

  nextTurn(): Promise<this> {
    const turn = this._firstTurnAfter(this.turn ?? -1);
    return !this.started || turn < 0 ? this.nextRound() : this._move("combatTurn", { round: this.round, turn }, 1);
  }

  nextRound(): Promise<this> {
    const turn = this.turn === null ? null : Math.max(this._firstTurnAfter(-1), 0);
    return this._move("combatRound", { round: this.round + 1, turn }, 1);
  }

  previousTurn(): Promise<this> {
    return this.turn ? this._move("combatTurn", { round: this.round, turn: this.turn - 1 }, -1) : this.previousRound();
  }

  previousRound(): Promise<this> {
    const round = Math.max(this.round - 1, 0);
    return this._move(
      "combatRound",
      { round, turn: round === 0 || this.turn === null ? null : Math.max(this.turns.length - 1, 0) },
      -1,
    );
  }

  async endCombat(): Promise<this> {
    const content = "<p>End this encounter and empty the tracker?</p>";
    if (await DialogV2.confirm({ window: { title: "End encounter" }, content })) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string | null } = {}): Promise<this> {
    const updates: Data[] = [];
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(String(id)))) {
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      await roll.toMessage({ speaker: { alias: combatant.name } });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(unrolled(this.turns), options);
  }
  rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(unrolled(this.turns.filter(({ isNPC }) => isNPC)), options);
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.updateEmbeddedDocuments("Combatant", [{ _id: id, initiative }]);
  }

  async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
      { turnEvents: false },
    );
    return this;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (String(a.id) > String(b.id) ? 1 : -1);
  }

  _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {
    return Promise.resolve();
  }
  _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {
    return Promise.resolve();
  }
  _onStartRound(_context: Data): Promise<void> {
    return Promise.resolve();
  }
  _onEndRound(_context: Data): Promise<void> {
    return Promise.resolve();
  }

  /** Whether `game.combat` is the new one by the time of `createCombat` is unsure, so each generation takes one way. */
  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (generation === 13) ui.combat._follow();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if ("combatants" in changes) this.setupTurns();
    noteTurn(this, options);
  }

  override _onDescendantsChanged(written: Written): void {
    super._onDescendantsChanged(written);
    this.setupTurns();
    noteTurn(this, written.options);
    if (written.options.render !== false) void ui.combat.render();
  }

  /** A write to the combatants leaves the turn with whoever has it or, if they are gone, passes it to the next. */
  _turnAfter({ action, data }: Write): number | undefined {
    if (this.turn === null) return undefined;
    const gone = action === "delete" ? data.map(({ _id }) => _id) : [];
    const draft = patchDocument("Combat", this.toObject(), { combatants: data });
    const staying = new this.constructor(draft).turns.map(({ id }) => String(id)).filter((id) => !gone.includes(id));
    const heir = this.turns.slice(this.turn).find(({ id }) => staying.includes(String(id)));
    const turn = Math.max(staying.indexOf(String(heir?.id)), 0);
    return turn === this.turn ? undefined : turn;
  }

  private _firstTurnAfter(turn: number): number {
    return this.turns.findIndex(
      (combatant, index) => index > turn && !(this.settings.skipDefeated && combatant.isDefeated),
    );
  }

  private async _move(hook: string, changes: Data, direction: number): Promise<this> {
    const options = { direction };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }
}
