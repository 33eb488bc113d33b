import type { Data } from "../../shared/data";
import type { Collection } from "../core/collection";
import { CONFIG } from "../core/state";
import type { ActiveEffect } from "./active-effect";
import type { Actor } from "./actor";
import { Document } from "./document";
import { filed, image, typed, type Schema } from "./fields";

export class Item extends Document {
  static override documentName = "Item" as const;
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare readonly parent: Actor | null;
  declare type: string;
  declare sort: number;
  declare system: object;
  declare effects: Collection<ActiveEffect>;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...filed(), ...typed("Item"), img: image() };
  }

  static override cleanData(source: Data = {}): Data {
    const cleaned = super.cleanData(source);
    cleaned.img ??= CONFIG.Item.documentClass.getDefaultArtwork(cleaned).img;
    return cleaned;
  }

  static getDefaultArtwork(_source: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent;
  }
  get isOwned(): boolean {
    return this.isEmbedded;
  }
  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter(({ transfer }) => transfer);
  }

  getRollData(): object {
    return this.system;
  }
}
