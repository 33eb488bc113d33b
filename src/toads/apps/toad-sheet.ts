import { template } from "../../core/system";
import type { Context, Parts, WindowOptions } from "../../core/windows/shapes";
import { loadActions } from "../actions/load";
import { isToad } from "../models/toad";
import { act, CreatureSheet, questions } from "./creature-sheet";
import { openCalendar } from "./open";

export class ToadSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 800, height: 640 },
    actions: {
      tend: act(async (actor, _button, { shiftKey }) => (await questions()).askPatient(actor, shiftKey)),
      rest: act(async (actor) => (await questions()).askRest(actor)),
      hone: act(async (actor) => (await loadActions()).hone({ actor })),
      calendar: openCalendar,
    },
  };

  static override PARTS: Parts = { sheet: { template: template("toads/toad") } };

  protected override async view(): Promise<Context> {
    const { toadView } = await import("./toad-view");
    return isToad(this.actor) ? toadView(this.actor) : {};
  }
}
