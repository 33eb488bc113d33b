import { asData, type Data } from "../../shared/data";
import { applyDelta } from "../../shared/kinds";
import { DEFAULT_LEVEL } from "../../shared/scenes";
import { canvas } from "../canvas/canvas";
import type { Offset } from "../canvas/grid";
import { Token } from "../canvas/token";
import { CONST } from "../core/constants";
import { defineHidden } from "../core/reflection";
import { CONFIG, game } from "../core/state";
import { generation, refuse } from "../core/strict";
import { getProperty } from "../core/utils";
import { ObjectField } from "../data/containers";
import type { ModelContext } from "../data/model";
import { DocumentIdField } from "../data/scalars";
import type { Actor } from "./actor";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import { flag, id, number, type Schema } from "./fields";
import type { Operation } from "./operations";
import type { Scene } from "./scene";
import { tokenAppearance } from "./token-fields";
import type { User } from "./user";

export class TokenDocument extends Document {
  static override documentName = "Token" as const;
  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string | null; scaleX: number; scaleY: number };
  declare ring: { enabled: boolean; colors: { ring: string | null }; subject: { texture: string | null } };
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare rotation: number;
  declare lockRotation: boolean;
  declare _syntheticActor: Actor | null;
  declare _object: Token | null;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...tokenAppearance(),
      ...{ x: number(), y: number(), elevation: number(), sort: number(), hidden: flag(), locked: flag() },
      ...(generation === 14 && { level: new DocumentIdField({ initial: DEFAULT_LEVEL }) }),
      actorId: id(),
      delta: new ObjectField({ nullable: generation === 14, initial: {} }),
    };
  }

  /** The combatants name their tokens, and a hidden token joins hidden. */
  static async createCombatants(tokens: TokenDocument[], { combat = game.combats.viewed } = {}): Promise<Document[]> {
    if (!combat && !game.user.isGM) throw new Error("There is no encounter to join.");
    const [fight] = combat ? [combat] : await CONFIG.Combat.documentClass.createDocuments([{ active: true }]);
    const joining = tokens
      .filter(({ inCombat }) => !inCombat)
      .map(({ id: tokenId, parent, actorId, hidden }) => ({ tokenId, sceneId: parent?.id, actorId, hidden }));
    return (await fight?.createEmbeddedDocuments("Combatant", joining)) ?? [];
  }

  static async deleteCombatants(tokens: TokenDocument[], { combat = game.combats.viewed } = {}): Promise<Document[]> {
    const ids = tokens.flatMap((token) => combat?.getCombatantsByToken(token) ?? []).map((each) => String(each.id));
    return (await combat?.deleteEmbeddedDocuments("Combatant", ids)) ?? [];
  }

  /** A token's combatants go after it, if its deleter may delete them: foundryvtt/foundryvtt#11295 and #11296. */
  static override async deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    const deleted = await super.deleteDocuments(ids, operation);
    for (const combat of game.user.isGM ? game.combats.contents : []) {
      const rows = combat.combatants.filter(({ tokenId, sceneId }) =>
        deleted.some(({ id, parent }) => id === tokenId && parent?.id === sceneId),
      );
      await combat.deleteEmbeddedDocuments(
        "Combatant",
        rows.map((row) => String(row.id)),
      );
    }
    return deleted;
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }
  get combatant(): Combatant | null {
    return game.combats.viewed?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }

  /** Only a saved token, on the scene and the level in view, is drawn. */
  get object(): Token | null {
    const isOnLevel = generation === 13 || this._source.level === canvas._level?.id;
    const isDrawn = this.parent?.isView && this.parent.tokens.get(this.id) === this && isOnLevel;
    return isDrawn ? (this._object ??= new Token(this)) : null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    return (this._syntheticActor ??= new CONFIG.Actor.documentClass(applyDelta(base._source, this._source.delta), {
      parent: this,
    }));
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  getBarAttribute(bar: string): { type: "bar" | "value"; attribute: string; value: number; max?: number } | null {
    const attribute = getProperty(this, `${bar}.attribute`);
    if (typeof attribute !== "string") return null;
    const found = getProperty(this.actor?.system, attribute);
    if (typeof found === "number") return { type: "value", attribute, value: found };
    const [value, max] = [getProperty(found, "value"), getProperty(found, "max")];
    return typeof value === "number" && typeof max === "number" ? { type: "bar", attribute, value, max } : null;
  }

  /** Elevation and level play no part, and a scene with no grid has no spaces. */
  getOccupiedGridSpaceOffsets(): Offset[] {
    const grid = this.parent?.grid;
    if (!grid || grid.isGridless) return [];
    const { i, j } = grid.getOffset({ x: this.x + grid.size / 4, y: this.y + grid.size / 4 });
    const span = (squares: number): number[] => [...Array(Math.ceil(squares)).keys()];
    return span(this.height).flatMap((down) => span(this.width).map((across) => ({ i: i + down, j: j + across })));
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await CONFIG.Token.documentClass[active ? "createCombatants" : "deleteCombatants"]([this]);
    return active;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (generation === 13) return undefined;
    const level = String(this._source.level);
    if (!this.parent?.levels.has(level)) refuse(`The token ${this.name} is on ${level}, a level that its scene lacks.`);
    if (this.actorLink) this.updateSource({ delta: null });
    return undefined;
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if (Object.keys(asData(changes.delta)).length > 0) this.baseActor?._refreshTokens();
    if (!this.object) this._object?._destroy();
    super._onUpdate(changes, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    this._object?._destroy();
    for (const app of Object.values(this._syntheticActor?.apps ?? {})) void app.close();
    super._onDelete(options, userId);
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    defineHidden(this, { _syntheticActor: null, _object: null });
  }
}
