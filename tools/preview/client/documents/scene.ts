import { asData, type Data } from "../../shared/data";
import { applyDelta } from "../../shared/kinds";
import type { Collection } from "../core/collection";
import { CONST } from "../core/constants";
import { Hooks } from "../core/hooks";
import { CONFIG, game } from "../core/state";
import { strict, strictInstances } from "../core/strict";
import { defineHidden } from "../core/utils";
import { watcher } from "../core/watcher";
import { ObjectField, SchemaField } from "../data/containers";
import type { ModelContext } from "../data/model";
import { StringField } from "../data/scalars";
import type { Actor } from "./actor";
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
    }) as Actor);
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

/** A token as it would stand on the map, of which the preview has none. */
export class Token {
  controlled = false;

  constructor(readonly document: TokenDocument) {
    watcher?.watch(this);
  }

  get id(): string | null {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get scene(): Scene | null {
    return this.document.parent;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get visible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }
  get isVisible(): boolean {
    return this.visible;
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  get center(): { x: number; y: number } {
    const { x, y, width, height } = this.document;
    const size = this.scene?.grid.size ?? 0;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2 };
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    if (targeted) targets.add(this);
    else targets.delete(this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of canvas.tokens.controlled) other.release();
    this.controlled = this.isOwner;
    Hooks.callAll("controlToken", this, this.controlled);
    return this.controlled;
  }

  release(): void {
    if (!this.controlled) return;
    this.controlled = false;
    Hooks.callAll("controlToken", this, false);
  }
}

strictInstances(Token);

export const canvas = {
  get ready(): boolean {
    return canvas.scene !== null;
  },
  get scene(): Scene | null {
    return game.scenes.current ?? null;
  },
  get grid(): Scene["grid"] | null {
    return canvas.scene?.grid ?? null;
  },
  tokens: strict("canvas.tokens", {
    get placeables(): Token[] {
      return canvas.scene?.tokens.contents.flatMap(({ object }) => object ?? []) ?? [];
    },
    get controlled(): Token[] {
      return canvas.tokens.placeables.filter(({ controlled }) => controlled);
    },
    get: (tokenId: string): Token | undefined => canvas.scene?.tokens.get(tokenId)?.object ?? undefined,
  }),
};
