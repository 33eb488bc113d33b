import { template } from "../../core/foundry/system";
import { overrules } from "../../core/road/barred";
import type { Context, Parts, WindowOptions } from "../../core/windows/shapes";
import { hone } from "../actions/hone";
import { isToad } from "../models/toad";
import { act, CreatureSheet } from "./creature-sheet";
import { openCalendar } from "./open";
import { askPatient, askRest } from "./questions";
import { toadView } from "./toad-view";

export class ToadSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 800, height: 640 },
    actions: {
      tend: act((actor, _button, event) => askPatient(actor, event)),
      rest: act((actor, _button, event) => askRest(actor, overrules(event))),
      hone: act((actor, _button, event) => hone({ actor, overrule: overrules(event) })),
      calendar: openCalendar,
    },
  };

  static override PARTS: Parts = { sheet: { template: template("toads/toad") } };

  protected override view(): Context {
    return isToad(this.actor) ? toadView(this.actor) : {};
  }
}
