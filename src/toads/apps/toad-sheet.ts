import type { Context, Parts, WindowOptions } from "../../core/sheets/shapes";
import { template } from "../../core/system";
import { hone } from "../actions";
import { isToad } from "../models/toad";
import { SKILLS } from "../rules";
import { act, CreatureSheet, questions } from "./creature-sheet";
import { openCalendar } from "./open";
import { todayView } from "./today";
import { skillView } from "./views";

export class ToadSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 760, height: 660 },
    actions: {
      tend: act(async (actor, _button, { shiftKey }) => (await questions()).askPatient(actor, shiftKey)),
      rest: act(async (actor) => (await questions()).askRest(actor)),
      hone: act((actor) => hone({ actor })),
      calendar: openCalendar,
    },
  };

  static override PARTS: Parts = { sheet: { template: template("toads/toad") } };

  protected override view(): Context {
    const { actor } = this;
    if (!isToad(actor)) return {};
    const { system } = actor;
    const skills = SKILLS.map((key) => ({
      ...skillView(system, key),
      own: system.ownSkill(key),
      changed: system.ownSkill(key) !== system.skills[key].value,
      ticked: system.skills[key].ticked,
    }));
    return { ...this.creatureView(actor), skills, today: todayView() };
  }
}
