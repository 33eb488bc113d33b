import { isA, oneOf } from "../../core/checks";
import { write } from "../../core/documents/access";
import { SETTING_CHANGED } from "../../core/hooks";
import { removal } from "../../core/host/generation";
import { BaseActorSheet } from "../../core/sheets/actor-sheet";
import { itemOfRow } from "../../core/sheets/save-field";
import { dataAround } from "../../core/windows/dom";
import type { WindowOptions } from "../../core/windows/shapes";
import { loadActions } from "../actions/load";
import { isCreature, type Creature } from "../models/creature";
import { GearData } from "../models/gear";
import { SKILLS } from "../rules";

type Handler = (this: BaseActorSheet, event: PointerEvent, button: HTMLElement) => unknown;

export const questions = (): Promise<typeof import("./questions")> => import("./questions");

/** A sheet action that does nothing on a sheet that cannot be edited. */
export function act(handle: (actor: Creature, button: HTMLElement, event: PointerEvent) => unknown): Handler {
  return function (event, button) {
    return this.isEditable && isCreature(this.actor) && handle(this.actor, button, event);
  };
}

function woundOfRow(button: HTMLElement): string {
  return dataAround(button, "wound-id");
}

function mendBy(skill: "heal" | "recover"): Handler {
  return act(async (actor, button, { shiftKey }) => {
    const wound = woundOfRow(button);
    return shiftKey ? (await questions()).askMend(actor, skill, wound) : (await loadActions())[skill]({ actor, wound });
  });
}

/** What the sheets of toads and monsters share. */
export abstract class CreatureSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["toads"],
    actions: {
      test: act(async (actor, button, { shiftKey }) => {
        const skill = oneOf(SKILLS)(dataAround(button, "skill"), "skill");
        const precise = Number(button.dataset.precise ?? 0);
        return shiftKey
          ? (await questions()).askTest(actor, skill)
          : (await loadActions()).testSkill({ actor, skill, precise });
      }),
      attack: act(async (actor, button, { shiftKey }) => {
        const owned = itemOfRow(actor, button);
        const item = isA(owned, GearData) ? owned : null;
        const precise = Number(button.dataset.precise ?? 0);
        return shiftKey
          ? (await questions()).askAttack(actor, item)
          : (await loadActions()).toadAttack({ actor, item, precise });
      }),
      heal: mendBy("heal"),
      recover: mendBy("recover"),
      fester: act(async (actor, button) => (await loadActions()).fester({ actor, wound: woundOfRow(button) })),
      deathRoll: act(async (actor) => (await loadActions()).deathRoll({ actor })),
      addWound: act((actor) =>
        write(actor, { [`system.wounds.${foundry.utils.randomID()}`]: actor.system.newWound(1) }),
      ),
      removeWound: act((actor, button) => write(actor, removal(`system.wounds.${woundOfRow(button)}`))),
      clear: act((actor, { dataset }) => write(actor, { [`system.${dataset.field ?? ""}`]: false })),
    },
  };

  static override TABS = {
    page: { tabs: [{ id: "field" }, { id: "notes" }], initial: "field", labelPrefix: "TOADS.Sheet.Tab" },
  };

  /** The date and the fight are on the sheet, though they are no part of the actor. */
  protected override readonly watched = [
    SETTING_CHANGED,
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "deleteCombatant",
  ];
}
