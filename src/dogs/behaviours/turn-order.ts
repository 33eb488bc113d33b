import { rehearse } from "../../core/changes/batch";
import { fightOf } from "../../core/fights/fight";
import { phrase } from "../../core/text";
import { goFirst, goTwice } from "../fight/changes";
import type { Conduct } from "./registry";

/** With no fight in the tracker the use is spent all the same, since a table may keep the order in its head. */
function hurrying(hurry: typeof goFirst): Conduct {
  return {
    roll({ subjects }) {
      // A repeat in one round is refused before a use is spent on it.
      rehearse(subjects.filter(fightOf).flatMap((subject) => hurry(subject).changes));
    },
    affect: (target) => (fightOf(target) ? hurry(target) : { text: phrase("DOGS.Power.Row.NoFight") }),
  };
}

export const actFirst = hurrying(goFirst);
export const extraTurn = hurrying(goTwice);
