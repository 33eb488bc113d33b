import type { Card } from "../../core/cards/card";
import { write } from "../../core/documents/access";
import type { Options } from "../../core/games";
import { SETTING_CHANGED } from "../../core/hooks";
import { BaseActorSheet, onItem, toggleEquipped } from "../../core/sheets/actor-sheet";
import { itemOfRow } from "../../core/sheets/save-field";
import { t } from "../../core/text";
import type { WindowOptions } from "../../core/windows/shapes";
import { loadActions } from "../actions/load";
import { inTheWayOf, isArms } from "../models/kit";
import { POWER_ACTIONS } from "./power-actions";

/** A click rolls; a Shift-click asks first. */
async function roll(
  event: PointerEvent,
  title: string,
  run: (options: Options) => Promise<Card | null>,
): Promise<unknown> {
  return event.shiftKey ? (await import("./dialogs")).askModifier(title, run) : run({});
}

/** Equipping puts away whatever is in the way, in the same write. */
function swapEquipped(item: Item.Implementation): unknown {
  if (!isArms(item) || item.system.equipped) return toggleEquipped(item);
  const updates = [item, ...inTheWayOf(item)].map(({ id }) => ({ _id: id, system: { equipped: id === item.id } }));
  return item.parent?.updateEmbeddedDocuments("Item", updates);
}

/** What the sheets of dogs and NPCs share. Every action checks the user's rights for itself. */
export abstract class CreatureSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["dogs"],
    position: { width: 840, height: 680 },
    actions: {
      ...POWER_ACTIONS,
      toggleEquipped: onItem(swapEquipped),
      repair: onItem((item) => write(item, { "system.sundered": 0 })),
      reload: onItem((item, event) =>
        roll(event, item.name, async (options) => (await loadActions()).reload({ ...options, item })),
      ),
      test(this: CreatureSheet, event: PointerEvent, { dataset: { test = "" } }: HTMLElement): unknown {
        return roll(event, t(`DOGS.Attribute.${test}`), (options) => this.actor.rollTest(test, options));
      },
      attack(this: CreatureSheet, event: PointerEvent, target: HTMLElement): unknown {
        const { actor } = this;
        const item = itemOfRow(actor, target);
        return roll(event, item?.name ?? actor.name, async (options) =>
          (await loadActions()).dogAttack({ ...options, actor, item }),
        );
      },
      async newDay(this: CreatureSheet): Promise<unknown> {
        return (await loadActions()).newDay({ actor: this.actor });
      },
      async learnSkill(this: CreatureSheet): Promise<unknown> {
        return this.isEditable && (await import("./dialogs")).pickSkill(this.actor);
      },
    },
  };

  static override TABS = {
    primary: { tabs: [{ id: "job" }, { id: "goods" }, { id: "notes" }], initial: "job", labelPrefix: "DOGS.Tab" },
  };

  /** A house rule decides what a shield costs. */
  protected override readonly watched = [SETTING_CHANGED];
}
