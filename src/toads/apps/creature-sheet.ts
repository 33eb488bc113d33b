import { BaseActorSheet } from "../../core/features/sheets/actor-sheet";
import { updateDocument } from "../../core/foundry/access";
import { isA, oneOf } from "../../core/foundry/checks";
import { removal } from "../../core/foundry/generation";
import { SETTING_CHANGED } from "../../core/foundry/hooks";
import { dataAround } from "../../core/windows/dom";
import { itemOfRow } from "../../core/windows/save-field";
import type { WindowOptions } from "../../core/windows/shapes";
import { toadAttack } from "../actions/attack";
import { deathRoll } from "../actions/death-roll";
import { fester } from "../actions/fester";
import { heal } from "../actions/heal";
import { recover } from "../actions/recover";
import { testSkill } from "../actions/test-skill";
import { isCreature, type Creature } from "../models/creature";
import { GearData } from "../models/gear";
import { SKILLS } from "../rules";
import { askAttack, askMend, askTest } from "./questions";

type Handler = (this: BaseActorSheet, event: PointerEvent, button: HTMLElement) => unknown;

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
  return act((actor, button, { shiftKey }) => {
    const wound = woundOfRow(button);
    return shiftKey ? askMend(actor, skill, wound) : { heal, recover }[skill]({ actor, wound });
  });
}

/** What the sheets of toads and monsters share. */
export abstract class CreatureSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["toads"],
    actions: {
      test: act((actor, button, { shiftKey }) => {
        const skill = oneOf(SKILLS)(dataAround(button, "skill"), "skill");
        const precise = Number(button.dataset.precise ?? 0);
        return shiftKey ? askTest(actor, skill) : testSkill({ actor, skill, precise });
      }),
      attack: act((actor, button, { shiftKey }) => {
        const owned = itemOfRow(actor, button);
        const item = isA(owned, GearData) ? owned : null;
        const precise = Number(button.dataset.precise ?? 0);
        return shiftKey ? askAttack(actor, item) : toadAttack({ actor, item, precise });
      }),
      heal: mendBy("heal"),
      recover: mendBy("recover"),
      fester: act((actor, button) => fester({ actor, wound: woundOfRow(button) })),
      deathRoll: act((actor) => deathRoll({ actor })),
      addWound: act((actor) =>
        updateDocument(actor, { [`system.wounds.${foundry.utils.randomID()}`]: actor.system.newWound(1) }),
      ),
      removeWound: act((actor, button) => updateDocument(actor, removal(`system.wounds.${woundOfRow(button)}`))),
      clear: act((actor, { dataset }) => updateDocument(actor, { [`system.${dataset.field ?? ""}`]: false })),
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
