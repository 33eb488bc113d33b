import { text } from "../../core/foundry/checks";
import type { RolledCall } from "../../core/road/cards/action";
import { defineAction, type Performer } from "../../core/road/cards/perform";
import { aCreature, isCreature, type Creature } from "../models/creature";
import { mendable, mending, type MendInput } from "./mend";
import { preciseDice, rollPool } from "./pool";

export const healing = defineAction<Creature, null, MendInput>({
  id: "heal",
  game: "toads",
  actor: aCreature,
  input: { wound: text(), precise: preciseDice },
  maxTargets: () => 1,

  async roll(call, rollDice) {
    const { actor, input } = call;
    const patient = patientOf(call);
    await rollPool(
      { actor, skill: "heal", precise: input.precise, threshold: mendable(patient, input.wound).value },
      rollDice,
    );
  },

  resolve: (call) => mending(call, "heal", patientOf(call)),
});

/** Heal a wound of the target, or with no `targets` one of the healer's own. */
export const heal: Performer<MendInput> = (request = {}) => {
  const { actor, targets = [] } = request;
  return healing({ ...request, targets: Array.isArray(targets) && !targets.length ? [actor] : targets });
};

function patientOf({ actor, targets }: Pick<RolledCall<Creature>, "actor" | "targets">): Creature {
  return targets.find(isCreature) ?? actor;
}
