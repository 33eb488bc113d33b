import { isA } from "../../core/foundry/checks";
import type { States } from "../../core/road/states";
import { behaviourOf } from "../behaviours/registry";
import { CreatureData } from "../models/creature";
import { PowerData } from "../models/power";
import { TOO_LATE, UP, WHO_MAY_ACT } from "../rules/states";

export const dogStates: States = {
  of: (actor) => (isA(actor, CreatureData) ? actor.system.states : []),
  table: WHO_MAY_ACT,
  late: TOO_LATE,
  usual: UP,
  rowFor: (action, item) =>
    action === "useSkill" && isA(item, PowerData) && behaviourOf(item)?.answers ? "useReaction" : undefined,
};
