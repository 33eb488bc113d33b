import { combatOf } from "../../core/features/combat/model";
import { phrase } from "../../core/foundry/text";
import { rehearse } from "../../core/road/changes/batch";
import { goFirst, goTwice } from "../combat/changes";
import type { Behaviour } from "./registry";

/** With no fight in the tracker the use is spent all the same, since a table may keep the order in its head. */
function hurrying(id: string, hurry: typeof goFirst): Behaviour {
  return {
    id,
    label: `DOGS.Behaviour.${id}`,
    roll({ subjects }) {
      // A repeat in one round is refused before a use is spent on it.
      rehearse(subjects.filter(combatOf).flatMap((subject) => hurry(subject).changes));
    },
    affect: (target) => (combatOf(target) ? hurry(target) : { text: phrase("DOGS.Power.Row.NoFight") }),
  };
}

export const actFirst = hurrying("actFirst", goFirst);
export const extraTurn = hurrying("extraTurn", goTwice);
