import { Hooks } from "../core/hooks";
import { CONFIG, game, ui } from "../core/state";
import { strictInstances } from "../core/strict";
import { watcher } from "../core/watcher";
import type { Actor } from "../documents/actor";
import type { Combatant } from "../documents/combatant";
import type { Scene } from "../documents/scene";
import type { TokenDocument } from "../documents/token";
import type { User } from "../documents/user";
import { canvas } from "./canvas";
import type { Point } from "./grid";

/** A token as it stands on one client's map. */
export class Token {
  controlled = false;
  hover = false;

  constructor(readonly document: TokenDocument) {
    watcher?.watch(this);
  }

  get id(): string {
    return String(this.document.id);
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get scene(): Scene | null {
    return this.document.parent;
  }
  get combatant(): Combatant | null {
    return this.document.combatant;
  }
  get inCombat(): boolean {
    return this.document.inCombat;
  }
  get hasDynamicRing(): boolean {
    return this.document.ring.enabled;
  }

  /** The preview has no vision, so only hiding and invisibility keep a token from a player. */
  get isVisible(): boolean {
    const isInvisible = this.actor?.statuses.has(CONFIG.specialStatusEffects.INVISIBLE) && !this.isOwner;
    return game.user.isGM || !(this.document.hidden || isInvisible);
  }
  get visible(): boolean {
    return this.isVisible;
  }

  get x(): number {
    return this.document.x;
  }
  get y(): number {
    return this.document.y;
  }
  get w(): number {
    return this.document.width * (this.scene?.grid.size ?? 0);
  }
  get h(): number {
    return this.document.height * (this.scene?.grid.size ?? 0);
  }
  get center(): Point {
    return { x: this.x + this.w / 2, y: this.y + this.h / 2 };
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }
  get targeted(): Set<User> {
    return new Set(game.users.filter(({ targets }) => targets.has(this)));
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers) canvas.tokens.setTargets(targeted ? [this.id] : []);
    else canvas.tokens.setTargets([this.id], { mode: targeted ? "acquire" : "release" });
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner) this.#set("controlled", true, "controlToken");
    return this.controlled;
  }

  release(): boolean {
    this.#set("controlled", false, "controlToken");
    return true;
  }

  _onHoverIn(_event?: Event, { hoverOutOthers = false } = {}): void {
    if (hoverOutOthers) for (const other of canvas.tokens.placeables) if (other !== this) other._onHoverOut();
    this.#hover(true);
  }

  _onHoverOut(_event?: Event): void {
    this.#hover(false);
  }

  _setTargetOf(user: User, targeted: boolean): void {
    if (targeted === user.targets.has(this)) return;
    user.targets[targeted ? "add" : "delete"](this);
    canvas._refresh();
    Hooks.callAll("targetToken", user, this, targeted);
  }

  /** It has left the map. */
  _destroy(): void {
    for (const user of game.users) this._setTargetOf(user, false);
    this.release();
    this.document._object = null;
  }

  #hover(hover: boolean): void {
    if (this.combatant) ui.combat.hoverCombatant(this.combatant, hover);
    this.#set("hover", hover, "hoverToken");
  }

  #set(state: "controlled" | "hover", value: boolean, hook: string): void {
    if (this[state] === value) return;
    this[state] = value;
    canvas._refresh();
    Hooks.callAll(hook, this, value);
  }
}

strictInstances(Token);
