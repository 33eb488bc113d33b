import { asData, type Data } from "../../shared/data";
import { DialogV2 } from "../apps/dialog";
import { track } from "../core/activity";
import type { Collection } from "../core/collection";
import { Hooks } from "../core/hooks";
import { game, ui } from "../core/state";
import { complain } from "../core/strict";
import type { Actor } from "./actor";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import { flag, ForeignDocumentField, number, typed, type Schema } from "./fields";
import type { Scene } from "./scene";
import type { User } from "./user";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export class Combat extends Document {
  static override documentName = "Combat" as const;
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
    if (!("turns" in (this as object))) this.turns = [];
    super.prepareData();
  }

  /** Changing the combat itself does not sort it again; changing a combatant does. */
  override prepareDerivedData(): void {
    if (this.turns.length === 0) this.setupTurns();
    if (!("current" in (this as object))) this.previous = this.current = this._state();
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
    return this.rollInitiative(
      this._unrolled().map(({ id }) => String(id)),
      options,
    );
  }
  rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(
      this._unrolled()
        .filter(({ isNPC }) => isNPC)
        .map(({ id }) => String(id)),
      options,
    );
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

  _canChangeRound(_user: User): boolean {
    return true;
  }
  _canChangeTurn(_user: User): boolean {
    return true;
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

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if ("combatants" in changes) this.setupTurns();
    this._noteTurn(options);
  }

  /** `turn` stays an index, so a new order may hand the turn to someone else. */
  protected override _onDescendantsChanged(action: string, args: unknown[]): void {
    super._onDescendantsChanged(action, args);
    this.setupTurns();
    this._noteTurn(asData(args[4]));
    if (asData(args[4]).render !== false) void ui.combat.render();
  }

  private _state(): TurnState {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: this.combatant?.id ?? null,
      tokenId: this.combatant?.tokenId ?? null,
    };
  }

  private _unrolled(): Combatant[] {
    return this.combatants.filter(({ initiative }) => initiative === null);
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

  private _noteTurn({ turnEvents }: Data): void {
    const [from, to] = [this.current, this._state()];
    if (JSON.stringify(from) === JSON.stringify(to)) return;
    [this.previous, this.current] = [from, to];
    if (turnEvents === false || !this.started) return;
    const events = game.user.isActiveGM ? this._runTurnEvents(from, to) : Promise.resolve();
    void track(events.catch(complain).then(() => Hooks.callAll("combatTurnChange", this, from, to)));
  }

  /** Events follow the order as a line: going back fires none, and those jumped over get theirs as skipped. */
  private async _runTurnEvents(from: TurnState, to: TurnState): Promise<void> {
    const isForward = to.round > from.round || (to.round === from.round && (to.turn ?? -1) >= (from.turn ?? -1));
    if (!isForward || (to.round === from.round && to.combatantId === from.combatantId)) return;
    const leaving = from.round > 0 && this.combatants.get(from.combatantId);
    const { turns } = this;
    if (leaving) await this._onEndTurn(leaving, { round: from.round, turn: from.turn, skipped: false });
    for (let round = from.round; round <= to.round; round++) {
      if (round > from.round) await this._onStartRound({ round, skipped: round < to.round });
      const first = round === from.round ? (from.turn ?? -1) + 1 : 0;
      const end = round === to.round ? (to.turn ?? 0) : turns.length;
      for (const [offset, combatant] of (round > 0 ? turns.slice(first, end) : []).entries()) {
        await this._onStartTurn(combatant, { round, turn: first + offset, skipped: true });
        await this._onEndTurn(combatant, { round, turn: first + offset, skipped: true });
      }
      if (round > 0 && round < to.round) await this._onEndRound({ round, skipped: round > from.round });
    }
    const arriving = this.combatants.get(to.combatantId);
    if (arriving) await this._onStartTurn(arriving, { round: to.round, turn: to.turn, skipped: false });
  }
}
