import type { Played } from "../../core/cards/action";
import type { Outcome, Row } from "../../core/cards/outcome";
import { defineAction, type Performer } from "../../core/cards/perform";
import { set } from "../../core/changes/changes";
import { actorOf, flag, text } from "../../core/checks";
import { isActor, nameOf } from "../../core/documents/access";
import { refuse } from "../../core/refusal";
import { phrase } from "../../core/text";
import { asPool } from "../dice/toad-pool-roll";
import { CreatureData, isCreature, type Creature, type ListedWound } from "../models/creature";
import { meets, recoveryFor } from "../rules";
import { castPool, preciseDice, sumOf, testOutcome, thresholdLine } from "./pool";
import { clearWound, woundName } from "./wounds";

interface Input {
  /** Its id. */
  wound: string;
  precise: number;
}

const recovering = defineAction<Creature, null, Input & { free: boolean }>({
  id: "recover",
  game: "toads",
  actor: actorOf(CreatureData),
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
export const recover: Performer<Input> = (request = {}) => {
  const { actor } = request;
  return recovering({ ...request, free: isActor(actor) && isCreature(actor) && !actor.system.fight });
};

const healing = defineAction<Creature, null, Input>({
  id: "heal",
  game: "toads",
  actor: actorOf(CreatureData),
  input: { wound: text(), precise: preciseDice },
  maxTargets: () => 1,

  async roll(call, cast) {
    const { actor, input } = call;
    const patient = patientOf(call);
    if (actor.system.fight || patient.system.fight) refuse("TOADS.Refusal.HealInFight");
    await castPool(
      { actor, skill: "heal", precise: input.precise, threshold: mendable(patient, input.wound).value },
      cast,
    );
  },

  resolve: (played) => mending(played, "heal", patientOf(played)),
});

/** Heal a wound of the target, or with no `targets` one of the healer's own. */
export const heal: Performer<Input> = (request = {}) => {
  const { actor, targets = [] } = request;
  return healing({ ...request, targets: Array.isArray(targets) && !targets.length ? [actor] : targets });
};

function patientOf({ actor, targets }: Pick<Played<Creature>, "actor" | "targets">): Creature {
  return targets.find(isCreature) ?? actor;
}

function mendable(patient: Creature, id: string): ListedWound {
  const wound = patient.system.woundAt(id) ?? refuse("TOADS.Refusal.NoWound");
  if (patient.system.dead) refuse("TOADS.Refusal.Dead", { name: nameOf(patient) });
  return wound.circled ? refuse("TOADS.Refusal.Circled") : wound;
}

/** Our ruling: one wound a roll, all or nothing. */
function mending(
  played: Played<Creature, null, Input>,
  skill: "heal" | "recover",
  patient: Creature,
): Required<Outcome> {
  const wound = patient.system.woundAt(played.input.wound);
  const threshold = wound?.value ?? asPool(played.dice.pool)?.threshold ?? 0;
  const test = testOutcome(played, skill, threshold);
  const lines = [...test.lines, thresholdLine(threshold)];
  if (!wound) return { ...test, lines };
  const row = { id: "mend", target: patient };
  const slots = { wound: woundName(wound) };
  const result: Row =
    meets(sumOf(played), threshold) && !wound.circled
      ? { ...row, text: phrase("TOADS.Mend.Mended", slots), tone: "good", changes: [clearWound(patient, wound.id)] }
      : { ...row, text: phrase("TOADS.Mend.Stays", slots) };
  return { ...test, lines, rows: [result, ...test.rows] };
}
