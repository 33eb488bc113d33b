import { write } from "../../core/documents/access";
import { template } from "../../core/system";
import type { Context, Parts, WindowOptions } from "../../core/windows/shapes";
import { loadActions } from "../actions/load";
import { CreatureSheet } from "./creature-sheet";

export class DogSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: {
      async levelUp(this: DogSheet, event: PointerEvent): Promise<unknown> {
        // A double click must not gain two levels.
        return event.detail < 2 && (await loadActions()).levelUp({ actor: this.actor });
      },
      resetOverride(this: DogSheet, _event: PointerEvent, { dataset: { vital = "" } }: HTMLElement): unknown {
        return this.isEditable && write(this.actor, { [`system.overrides.${vital}`]: null });
      },
    },
  };

  static override PARTS: Parts = { sheet: { template: template("dogs/dog") } };

  protected override async view(): Promise<Context> {
    return (await import("./sheet-views")).dogView(this.actor);
  }
}
