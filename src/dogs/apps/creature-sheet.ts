import { BaseActorSheet, onItem, toggleEquipped } from "../../core/features/sheets/actor-sheet";
import { updateDocument } from "../../core/foundry/access";
import type { Options } from "../../core/foundry/games";
import { SETTING_CHANGED } from "../../core/foundry/hooks";
import { t } from "../../core/foundry/text";
import type { Card } from "../../core/road/cards/card";
import { itemOfRow } from "../../core/windows/save-field";
import type { WindowOptions } from "../../core/windows/shapes";
import { dogAttack } from "../actions/attack";
import { newDay } from "../actions/new-day";
import { reload } from "../actions/reload";
import { inTheWayOf, isArms } from "../models/kit";
import { askModifier, pickSkill } from "./dialogs";
import { POWER_ACTIONS } from "./power-actions";

/** A click rolls; a Shift-click asks first. */
function roll(event: PointerEvent, title: string, run: (options: Options) => Promise<Card | null>): unknown {
  return event.shiftKey ? askModifier(title, run) : run({});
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
      repair: onItem((item) => updateDocument(item, { "system.sundered": 0 })),
      reload: onItem((item, event) => roll(event, item.name, (options) => reload({ ...options, item }))),
      test(this: CreatureSheet, event: PointerEvent, { dataset: { test = "" } }: HTMLElement): unknown {
        return roll(event, t(`DOGS.Attribute.${test}`), (options) => this.actor.rollTest(test, options));
      },
      attack(this: CreatureSheet, event: PointerEvent, target: HTMLElement): unknown {
        const { actor } = this;
        const item = itemOfRow(actor, target);
        return roll(event, item?.name ?? actor.name, (options) => dogAttack({ ...options, actor, item }));
      },
      newDay(this: CreatureSheet): unknown {
        return newDay({ actor: this.actor });
      },
      learnSkill(this: CreatureSheet): unknown {
        return this.isEditable && pickSkill(this.actor);
      },
    },
  };

  static override TABS = {
    primary: { tabs: [{ id: "job" }, { id: "goods" }, { id: "notes" }], initial: "job", labelPrefix: "DOGS.Tab" },
  };

  /** A house rule decides what a shield costs. */
  protected override readonly watched = [SETTING_CHANGED];
}
