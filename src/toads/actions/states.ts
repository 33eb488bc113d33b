import type { States } from "../../core/road/states";
import { isCreature } from "../models/creature";
import { UP, WHO_MAY_ACT } from "../rules/states";

export const toadStates: States = {
  of: (actor) => (isCreature(actor) ? actor.system.states : []),
  table: WHO_MAY_ACT,
  usual: UP,
};
