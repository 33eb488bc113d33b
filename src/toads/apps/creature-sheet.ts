import { BaseActorSheet } from "../../core/features/sheets/actor-sheet";
import { updateDocument } from "../../core/foundry/access";
import { removal } from "../../core/foundry/generation";
import { SETTING_CHANGED } from "../../core/foundry/hooks";
import { say } from "../../core/foundry/text";
import { overrules } from "../../core/road/barred";
import { deleteForGood } from "../../core/windows/delete-for-good";
import { dataAround } from "../../core/windows/dom";
import { itemOfRow } from "../../core/windows/save-field";
import type { WindowOptions } from "../../core/windows/shapes";
import { deathRoll } from "../actions/death-roll";
import { meetFate, waiveFate } from "../actions/fate";
import { fester } from "../actions/fester";
import { heal } from "../actions/heal";
import { recover } from "../actions/recover";
import { removeWound } from "../actions/remove";
import { woundName } from "../actions/wounds";
import { isCreature, type Creature } from "../models/creature";
import { clickAttack, clickSkill, clickTest } from "./rolls";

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
  return act((actor, button, event) =>
    clickSkill(event, skill, { actor, wound: woundOfRow(button) }, { heal, recover }[skill]),
  );
}

function preciseOf({ dataset }: HTMLElement): number {
  return Number(dataset.precise ?? 0);
}

function rubOut(actor: Creature, button: HTMLElement): Promise<unknown> {
  const wound = actor.system.woundAt(woundOfRow(button));
  if (!actor.pack || !wound) return removeWound({ actor, wound: woundOfRow(button) });
  return deleteForGood(say(woundName(wound)), () => updateDocument(actor, removal(`system.wounds.${wound.id}`)));
}

/** What the sheets of toads and monsters share. */
export abstract class CreatureSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["toads"],
    actions: {
      test: act((actor, button, event) =>
        clickTest(event, actor, dataAround(button, "skill"), { precise: preciseOf(button) }),
      ),
      attack: act((actor, button, event) =>
        clickAttack(event, { actor, item: itemOfRow(actor, button), precise: preciseOf(button) }),
      ),
      heal: mendBy("heal"),
      recover: mendBy("recover"),
      fester: act((actor, button, event) => fester({ actor, wound: woundOfRow(button), overrule: overrules(event) })),
      deathRoll: act((actor) => deathRoll({ actor })),
      meetFate: act((actor, { dataset }) => meetFate(actor, dataset.value)),
      waiveFate: act((actor) => waiveFate({ actor })),
      addWound: act((actor) =>
        updateDocument(actor, { [`system.wounds.${foundry.utils.randomID()}`]: actor.system.newWound(1) }),
      ),
      removeWound: act(rubOut),
      clear: act((actor, { dataset }) => updateDocument(actor, { [`system.${dataset.value ?? ""}`]: false })),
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
