import { write } from "../../core/documents/access";
import { template } from "../../core/system";
import type { Context, Parts, WindowOptions } from "../../core/windows/shapes";
import { CreatureSheet } from "./creature-sheet";

export class NpcSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { height: 540 },
    actions: {
      repairArmour(this: NpcSheet): unknown {
        return this.isEditable && write(this.actor, { "system.sundered": 0 });
      },
    },
  };

  static override PARTS: Parts = { sheet: { template: template("dogs/npc") } };

  protected override async view(): Promise<Context> {
    return (await import("./sheet-views")).npcView(this.actor);
  }
}
