import { isA } from "../../core/checks";
import { onItem } from "../../core/sheets/actor-sheet";
import { onEffect } from "../../core/sheets/effects";
import type { WindowOptions } from "../../core/windows/shapes";
import { stepEffect } from "../actions/step-effect";
import { PowerData } from "../models/power";

/** The clicks that `dt-power-row` and `dt-timed-effects` make, for a sheet's `actions`. */
export const POWER_ACTIONS: WindowOptions["actions"] = {
  usePower: onItem(async (item, event) =>
    event.shiftKey && isA(item, PowerData) ? (await import("./power-options")).askToUse(item) : item.use(),
  ),
  shortenEffect: onEffect((effect) => stepEffect(effect, -1)),
  lengthenEffect: onEffect((effect) => stepEffect(effect, 1)),
};
