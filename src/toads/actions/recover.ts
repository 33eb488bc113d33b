import type { Row } from "../../core/cards/outcome";
import { defineAction, type Performer } from "../../core/cards/perform";
import { set } from "../../core/changes/changes";
import { flag, text } from "../../core/checks";
import { isActor } from "../../core/documents/access";
import { refuse } from "../../core/refusal";
import { phrase } from "../../core/text";
import { aCreature, isCreature, type Creature } from "../models/creature";
import { recoveryFor } from "../rules";
import { mendable, mending, type MendInput } from "./mend";
import { castPool, preciseDice } from "./pool";

const recovering = defineAction<Creature, null, MendInput & { free: boolean }>({
  id: "recover",
  game: "toads",
  actor: aCreature,
  input: { wound: text(), precise: preciseDice, free: flag },

  async roll({ actor, input }, cast) {
    const wound = mendable(actor, input.wound);
    if (!recoveryFor(wound, wound.fight, actor.system.fight)) refuse("TOADS.Refusal.NoRecovery");
    await castPool({ actor, skill: "recover", precise: input.precise, threshold: wound.value }, cast);
  },

  resolve(played) {
    const { actor, input } = played;
    const outcome = mending(played, "recover", actor);
    if (!input.free) return { ...outcome, lines: [...outcome.lines, { text: phrase("TOADS.Mend.Turn") }] };
    const spend = set(actor, `wounds.${input.wound}.fight`, "", phrase("TOADS.Refusal.NoRecovery"));
    const cost: Row = { id: "free", text: phrase("TOADS.Mend.Free"), timing: "cost", changes: [spend] };
    return { ...outcome, rows: [cost, ...outcome.rows] };
  },
});

/** Recover from one's own wound: as a turn in the fight that dealt it, or once for free afterwards. */
export const recover: Performer<MendInput> = (request = {}) => {
  const { actor } = request;
  return recovering({ ...request, free: isActor(actor) && isCreature(actor) && !actor.system.fight });
};
