import { Hooks } from "../core/hooks";
import { game } from "../core/state";
import { strict, strictInstances } from "../core/strict";
import { watcher } from "../core/watcher";
import type { Actor } from "./actor";
import type { Scene, TokenDocument } from "./scene";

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
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get scene(): Scene | null {
    return this.document.parent;
  }
  get visible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }
  get isVisible(): boolean {
    return this.visible;
  }
  get center(): { x: number; y: number } {
    const { x, y, width, height } = this.document;
    const size = this.scene?.grid.size ?? 0;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2 };
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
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
