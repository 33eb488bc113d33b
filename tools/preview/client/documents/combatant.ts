import { CONFIG, game } from "../core/state";
import { Roll } from "../dice/roll";
import type { Actor } from "./actor";
import type { Combat } from "./combat";
import { Document } from "./document";
import { flag, id, image, number, text, typed, type Schema } from "./fields";
import type { TokenDocument } from "./token";
import type { User } from "./user";

export class Combatant extends Document {
  static override documentName = "Combatant" as const;
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    const who = { actorId: id(), tokenId: id(), sceneId: id(), name: text(), img: image() };
    return {
      ...super.defineSchema(),
      ...typed("Combatant", "base"),
      ...who,
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }
  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown combatant";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? null;
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }

  async rollInitiative(formula?: string): Promise<unknown> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }

  protected _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }
}
