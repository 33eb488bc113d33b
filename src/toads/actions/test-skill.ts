import { nameOf } from "../../core/foundry/access";
import { oneOf } from "../../core/foundry/checks";
import { idOf } from "../../core/foundry/ids";
import { knowledgeOf } from "../../core/foundry/secrets";
import { phrase } from "../../core/foundry/text";
import type { Line, Row } from "../../core/road/cards/outcome";
import { defineAction } from "../../core/road/cards/perform";
import { rowsOf } from "../../core/road/cards/rows";
import { set } from "../../core/road/changes/changes";
import { aCreature, isCreature, type Creature } from "../models/creature";
import { isResistedByReassure, meets, SKILLS, type Skill } from "../rules";
import { attackOffer } from "./attack";
import { preciseDice, rollPool, sumOf, testOutcome, thresholdLine, typedThreshold } from "./pool";

const LARGEST_AUDIENCE = 20;

export interface Input {
  skill: Skill;
  precise: number;
  /** Stands in for the targets' Reassure too. */
  threshold: number | null;
}

/** Tests a skill. Persuade and Frighten meet their targets' Reassure, and Reassure calms those who panic. */
export const testSkill = defineAction<Creature, null, Input>({
  id: "testSkill",
  game: "toads",
  actor: aCreature,
  input: { skill: oneOf(SKILLS), precise: preciseDice, threshold: typedThreshold },
  maxTargets: ({ input: { skill } }) => (isResistedByReassure(skill) || skill === "reassure" ? LARGEST_AUDIENCE : 0),
  roll: ({ actor, input }, rollDice) => rollPool({ actor, ...input }, rollDice),

  resolve(call) {
    const { skill, threshold } = call.input;
    const sum = sumOf(call);
    const targets = call.targets.filter(isCreature);
    const resisting = isResistedByReassure(skill) && threshold === null ? targets : [];
    const against = (target: Creature): number => threshold ?? (resisting.length ? reassureOf(target) : 0);

    const test = testOutcome(call, skill, targets.length ? Math.min(...targets.map(against)) : (threshold ?? 0));
    const lines = threshold ? [thresholdLine(threshold)] : resisting.map(reassureLine);
    const rows = targets.flatMap((target) => effectOn(target, skill, meets(sum, against(target))));
    return { ...test, lines: [...test.lines, ...lines], rows: [...rows, ...test.rows] };
  },

  offers(call, card) {
    const { skill, threshold } = call.input;
    const undone = rowsOf(card).some(({ state }) => state === "undone");
    return skill === "hurt" && threshold === null && sumOf(call) && !undone ? [attackOffer(call.actor, card)] : [];
  },
});

function reassureOf({ system }: Creature): number {
  return system.skills.reassure.value;
}

function reassureLine(target: Creature): Line {
  const text = phrase("TOADS.Social.Resists", { name: nameOf(target), value: reassureOf(target) });
  return { text, secret: !knowledgeOf(target).numbers };
}

function effectOn(target: Creature, skill: Skill, met: boolean): Row[] {
  const row = { id: idOf(target.uuid), target };
  if (skill === "reassure" && !target.system.panicking) return [];
  if (!met) return [{ ...row, text: phrase("TOADS.Social.Unmoved"), tone: "mixed" }];
  const text = phrase(`TOADS.Social.${skill}`);
  if (skill === "persuade") return [{ ...row, text, tone: "good" }];
  // The text leaves open whether a fright is a panic, so the referee says.
  const frightens = skill === "frighten";
  return [
    { ...row, text, tone: "good", timing: frightens ? "gm" : "now", changes: [set(target, "panicking", frightens)] },
  ];
}
