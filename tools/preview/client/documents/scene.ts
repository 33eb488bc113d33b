import { asData, type Data } from "../../shared/data";
import { applyDelta } from "../../shared/kinds";
import type { Collection } from "../core/collection";
import { CONST } from "../core/constants";
import { defineHidden } from "../core/reflection";
import { CONFIG, game } from "../core/state";
import { ObjectField, SchemaField } from "../data/containers";
import type { ModelContext } from "../data/model";
import { StringField } from "../data/scalars";
import type { Actor } from "./actor";
import { Token } from "./canvas";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import { filed, flag, id, image, number, text, type Schema } from "./fields";
import type { User } from "./user";

/** What a token shares with an actor's prototype token. */
export function tokenAppearance(): Schema {
  const bar = (initial: () => string | undefined): SchemaField =>
    new SchemaField({
      attribute: new StringField({ required: true, nullable: true, blank: false, initial: () => initial() ?? null }),
    });
  return {
    name: text(),
    actorLink: flag(),
    appendNumber: flag(),
    disposition: number(CONST.TOKEN_DISPOSITIONS.HOSTILE),
    displayName: number(),
    displayBars: number(),
    bar1: bar(() => game.system.primaryTokenAttribute),
    bar2: bar(() => game.system.secondaryTokenAttribute),
    width: number(1),
    height: number(1),
    lockRotation: flag(),
    texture: new SchemaField({ src: image() }),
    sight: new SchemaField({ enabled: flag(), range: number() }),
    flags: new ObjectField(),
  };
}

export class Scene extends Document {
  static override documentName = "Scene" as const;
  declare active: boolean;
  declare grid: { size: number; distance: number };
  declare tokens: Collection<TokenDocument>;

  static override defineSchema(): Schema {
    const grid = new SchemaField({
      type: number(1),
      size: number(100),
      distance: number(Number(game.system.grid?.distance ?? 1)),
      units: text(),
    });
    return { ...super.defineSchema(), ...filed(), active: flag(), width: number(4000), height: number(3000), grid };
  }

  async activate(): Promise<this> {
    await Scene.updateDocuments(game.scenes.map((scene) => ({ _id: scene.id, active: scene === this })));
    return this;
  }
}

export class TokenDocument extends Document {
  static override documentName = "Token" as const;
  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare texture: { src: string | null };
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare _syntheticActor: Actor | null;
  declare _object: Token | null;

  static override defineSchema(): Schema {
    const place = { x: number(), y: number(), elevation: number(), hidden: flag() };
    return { ...super.defineSchema(), ...tokenAppearance(), ...place, actorId: id(), delta: new ObjectField() };
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get combatant(): Combatant | null {
    return game.combats.viewed?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }

  /** Only the tokens of the scene in view are drawn. */
  get object(): Token | null {
    return this.parent === game.scenes.current ? (this._object ??= new Token(this)) : null;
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

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if (Object.keys(asData(changes.delta)).length > 0) this.baseActor?._refreshTokens();
    super._onUpdate(changes, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    this._object?.setTarget(false, { releaseOthers: false });
    this._object?.release();
    for (const app of Object.values(this._syntheticActor?.apps ?? {})) void app.close();
    super._onDelete(options, userId);
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    defineHidden(this, { _syntheticActor: null, _object: null });
  }
}
