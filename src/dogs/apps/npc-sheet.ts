import { updateDocument } from "../../core/foundry/access";
import { template } from "../../core/foundry/system";
import type { Context, Parts, WindowOptions } from "../../core/windows/shapes";
import { CreatureSheet } from "./creature-sheet";
import { npcView } from "./sheet-views";

export class NpcSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: {
      repairArmour(this: NpcSheet): unknown {
        return this.isEditable && updateDocument(this.actor, { "system.sundered": 0 });
      },
    },
  };

  static override PARTS: Parts = { sheet: { template: template("dogs/npc") } };

  protected override view(): Context {
    return npcView(this.actor);
  }
}
