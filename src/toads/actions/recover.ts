import { isActor } from "../../core/foundry/access";
import { flag, text } from "../../core/foundry/checks";
import { refuse } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import type { Row } from "../../core/road/cards/outcome";
import { defineAction, type Performer } from "../../core/road/cards/perform";
import { set } from "../../core/road/changes/changes";
import { aCreature, isCreature, type Creature } from "../models/creature";
import { recoveryFor } from "../rules";
import { mendable, mending, type MendInput } from "./mend";
import { preciseDice, rollPool } from "./pool";

export const recovering = defineAction<Creature, null, MendInput & { free: boolean }>({
  id: "recover",
  game: "toads",
  actor: aCreature,
  input: { wound: text(), precise: preciseDice, free: flag },

  async roll({ actor, input }, rollDice) {
    const wound = mendable(actor, input.wound);
    if (!recoveryFor(wound, wound.fight, actor.system.fight)) refuse("TOADS.Refusal.NoRecovery");
    await rollPool({ actor, skill: "recover", precise: input.precise, threshold: wound.value }, rollDice);
  },

  resolve(call) {
    const { actor, input } = call;
    const outcome = mending(call, "recover", actor);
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
