import { updateDocument } from "../../core/foundry/access";
import { template } from "../../core/foundry/system";
import { overrules } from "../../core/road/barred";
import type { Context, Parts, WindowOptions } from "../../core/windows/shapes";
import { levelUp } from "../actions/level-up";
import { CreatureSheet } from "./creature-sheet";
import { dogView } from "./sheet-views";

export class DogSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: {
      levelUp(this: DogSheet, event: PointerEvent): unknown {
        return levelUp({ actor: this.actor, overrule: overrules(event) });
      },
      resetOverride(this: DogSheet, _event: PointerEvent, { dataset: { vital = "" } }: HTMLElement): unknown {
        return this.isEditable && updateDocument(this.actor, { [`system.overrides.${vital}`]: null });
      },
    },
  };

  static override PARTS: Parts = { sheet: { template: template("dogs/dog") } };

  protected override view(): Context {
    return dogView(this.actor);
  }
}
