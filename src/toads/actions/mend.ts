import { refuse } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import type { RolledCall } from "../../core/road/cards/action";
import type { Outcome, Row } from "../../core/road/cards/outcome";
import { asPool } from "../dice/toad-pool-roll";
import type { Creature, ListedWound } from "../models/creature";
import { meets } from "../rules";
import { sumOf, testOutcome, thresholdLine } from "./pool";
import { clearWound, woundName } from "./wounds";

/** What Recover and Heal share. */

export interface MendInput {
  /** Its id. */
  wound: string;
  precise: number;
}

export function mendable(patient: Creature, id: string): ListedWound {
  const wound = patient.system.woundAt(id) ?? refuse("TOADS.Refusal.NoWound");
  return wound.circled ? refuse("TOADS.Refusal.Circled") : wound;
}

/** Our ruling: one wound a roll, all or nothing. */
export function mending(
  call: RolledCall<Creature, null, MendInput>,
  skill: "heal" | "recover",
  patient: Creature,
): Required<Outcome> {
  const wound = patient.system.woundAt(call.input.wound);
  const threshold = wound?.value ?? asPool(call.dice.pool)?.threshold ?? 0;
  const test = testOutcome(call, skill, threshold);
  const lines = [...test.lines, thresholdLine(threshold)];
  if (!wound) return { ...test, lines };
  const row = { id: "mend", target: patient };
  const slots = { wound: woundName(wound) };
  const result: Row =
    meets(sumOf(call), threshold) && !wound.circled
      ? { ...row, text: phrase("TOADS.Mend.Mended", slots), tone: "good", changes: clearWound(patient, wound.id) }
      : { ...row, text: phrase("TOADS.Mend.Stays", slots) };
  return { ...test, lines, rows: [result, ...test.rows] };
}
