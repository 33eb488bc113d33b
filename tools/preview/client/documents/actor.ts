import { asData, patch, type Data } from "../../shared/data";
import { applyDelta } from "../../shared/kinds";
import type { Written } from "../../shared/protocol";
import { canvas } from "../canvas/canvas";
import type { Token } from "../canvas/token";
import type { Collection } from "../core/collection";
import { CONST } from "../core/constants";
import { Hooks } from "../core/hooks";
import { callIfDefined } from "../core/reflection";
import { CONFIG, game, ui } from "../core/state";
import { generation, refuse } from "../core/strict";
import { expandObject, flattenObject, getProperty } from "../core/utils";
import { ActiveEffect } from "./active-effect";
import { Document } from "./document";
import { filed, image, typed, type Schema } from "./fields";
import type { Item } from "./item";
import type { Scene } from "./scene";
import type { TokenDocument } from "./token";
import { prototypeToken } from "./token-fields";
import type { User } from "./user";

export class Actor extends Document {
  static override documentName = "Actor" as const;
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;
  declare readonly parent: TokenDocument | null;
  declare type: string;
  declare img: string;
  declare system: object;
  declare prototypeToken: Data;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;
  declare overrides: Data;
  declare _appliedPhases: Set<string>;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...filed(), ...typed("Actor"), img: image(), prototypeToken: prototypeToken() };
  }

  static override cleanData(source: Data = {}): Data {
    const cleaned = super.cleanData(source);
    const token = asData(cleaned.prototypeToken);
    const artwork = CONFIG.Actor.documentClass.getDefaultArtwork(cleaned);
    cleaned.img ??= artwork.img;
    asData(token.texture).src ??= artwork.texture.src;
    if (token.name === "") token.name = cleaned.name;
    return cleaned;
  }

  static getDefaultArtwork(_source: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): TokenDocument | null {
    return this.parent;
  }
  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }
  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }
  get inCombat(): boolean {
    return (game.combats.viewed?.getCombatantsByActor(this).length ?? 0) > 0;
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(
      game.documentTypes.Item.map((type) => [type, this.items.filter((item) => item.type === type)]),
    );
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  override prepareData(): void {
    if (generation === 13) this._clearEffects();
    super.prepareData();
    if (generation === 14) this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    if (generation === 14) this._clearEffects();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(generation === 14 ? "initial" : undefined);
  }

  applyActiveEffects(given?: string): void {
    const phase =
      generation === 14 ? (given ?? refuse("On v14, applyActiveEffects must be given its phase.")) : "initial";
    if (!Object.hasOwn(this, "_appliedPhases") || this._appliedPhases.has(phase)) {
      refuse(`The ${phase} effects have been applied already. Does prepareBaseData call super?`);
    }
    this._appliedPhases.add(phase);
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects
      .flatMap((effect) => effect._changes())
      .filter((change) => change.key && change.phase === phase);
    const overrides = flattenObject(this.overrides);
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      const { effect } = change;
      const [owner, method] = generation === 13 ? [effect, "apply"] : [effect.constructor, "applyChange"];
      Object.assign(overrides, callIfDefined(owner, method, this, change));
    }
    this.overrides = expandObject(overrides);
  }

  /** The live `system`, not a copy: a system that adds to it must copy it first. */
  getRollData(): object {
    return this.system;
  }

  getDependentTokens(): TokenDocument[] {
    if (this.token) return [this.token];
    return this.pack
      ? []
      : game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === this.id));
  }

  getActiveTokens(linked = false, document = false): (Token | TokenDocument)[] {
    const tokens = this.getDependentTokens().filter((token) => token.parent?.isView && (token.actorLink || !linked));
    return document ? tokens : tokens.flatMap(({ object }) => object ?? []);
  }

  /** A number is the lowest that no saved token has, so tokens made for one batch all get the same. */
  getTokenDocument(data: Data = {}, context: { parent?: Scene } = {}): Promise<TokenDocument> {
    const source: Data = { ...asData(this.toObject().prototypeToken), actorId: this.id };
    if (source.appendNumber && !source.actorLink) {
      const siblings = (context.parent ?? canvas.scene)?.tokens.filter(({ actorId }) => actorId === this.id) ?? [];
      let number = 1;
      while (siblings.some(({ name }) => name.endsWith(` (${number})`))) number++;
      source.name = `${String(source.name)} (${number})`;
    }
    return Promise.resolve(new CONFIG.Token.documentClass(patch(source, expandObject(data)), context));
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const updates = {
      [path]: isBar ? Math.min(Math.max(wanted, 0), Number(getProperty(this.system, `${attribute}.max`))) : wanted,
    };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const effect = await ActiveEffect.fromStatusEffect(statusId);
    const existing = this.effects.filter(({ id, statuses }) =>
      effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId),
    );
    if (existing.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map(({ id }) => String(id)),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.create(effect.toObject(), { parent: this, keepId: true });
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (getProperty(this.prototypeToken, "texture.src") === CONST.DEFAULT_TOKEN)
      this.updateSource({ "prototypeToken.texture.src": this.img });
    return undefined;
  }

  /** Unlinked tokens follow their base actor in whatever they have not changed. */
  _refreshTokens(): void {
    for (const { _syntheticActor: actor, _source } of this.getDependentTokens()) {
      if (!actor) continue;
      actor._source = Actor.cleanData(applyDelta(this._source, _source.delta));
      actor.reset();
      actor.render();
    }
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this._redrawTracker();
  }

  override _onDescendantsChanged(written: Written): void {
    super._onDescendantsChanged(written);
    if (written.kind === "ActiveEffect") this._redrawTracker();
  }

  private _redrawTracker(): void {
    if (this.inCombat) void ui.combat.render();
  }

  private _clearEffects(): void {
    Object.assign(this, { statuses: new Set(), overrides: {}, _appliedPhases: new Set() });
  }
}
