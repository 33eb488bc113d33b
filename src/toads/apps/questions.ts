import { nameOf } from "../../core/foundry/access";
import { warn } from "../../core/foundry/refusal";
import { phrase, say, t } from "../../core/foundry/text";
import { currentTargets } from "../../core/road/targets";
import { ask, visibility, type Question } from "../../core/windows/ask";
import { pick } from "../../core/windows/picker";
import { toadAttack } from "../actions/attack";
import { heal } from "../actions/heal";
import { oddsText, skillName } from "../actions/pool";
import { recover } from "../actions/recover";
import { rest } from "../actions/rest";
import { testSkill } from "../actions/test-skill";
import { woundName } from "../actions/wounds";
import { isCreature, type Creature } from "../models/creature";
import type { Gear } from "../models/gear";
import { party } from "../models/toad";
import { restNeeded, type Skill } from "../rules";

/** The dialogs that come before an action. */

function rollQuestions({ system }: Creature): Question[] {
  const counts = Array.from({ length: system.dice + 1 }, (_, value) => ({ value, label: String(value) }));

  return [
    ...(system.preciseGear.length ? [{ name: "precise", label: t("TOADS.Test.Precise"), choices: counts }] : []),
    visibility(),
  ];
}

export function askTest(actor: Creature, skill: Skill): Promise<unknown> {
  const threshold = { name: "threshold", label: t("TOADS.Test.Threshold"), hint: t("TOADS.Test.ThresholdHint") };
  const dialog = {
    game: "toads",
    title: say(skillName(skill)),
    button: t("TOADS.Test.Roll"),
    questions: [threshold, ...rollQuestions(actor)],
  };
  return ask(dialog, (options) => testSkill({ ...options, actor, skill }));
}

export function askAttack(actor: Creature, item: Gear | null): Promise<unknown> {
  const bypass: Question = {
    name: "bypass",
    type: "checkbox",
    label: t("TOADS.Attack.Bypass"),
    hint: t("TOADS.Attack.BypassHint"),
  };
  const dialog = {
    game: "toads",
    title: item?.name ?? t("TOADS.Attack.Unarmed"),
    button: t("TOADS.Test.Roll"),
    questions: [bypass, ...rollQuestions(actor)],
  };
  return ask(dialog, (options) => toadAttack({ ...options, actor, item }));
}

export function askMend(actor: Creature, skill: "heal" | "recover", wound: string, patient = actor): Promise<unknown> {
  const dialog = {
    game: "toads",
    title: say(skillName(skill)),
    button: t("TOADS.Test.Roll"),
    questions: rollQuestions(actor),
  };
  return ask(dialog, (options) => ({ heal, recover })[skill]({ ...options, actor, wound, targets: [patient] }));
}

export function askRest(actor: Creature): Promise<unknown> {
  const value = Math.max(1, ...actor.system.woundList.map(restNeeded));
  const days = { name: "days", label: t("TOADS.Downtime.Span"), hint: t("TOADS.Rest.Hint"), value };
  const dialog = { game: "toads", title: t("TOADS.Rest.Title"), button: t("TOADS.Rest.Title"), questions: [days] };
  return ask(dialog, (options) => rest({ ...options, actor }));
}

/** Lists the wounds of the healer's targets and friends, each with its odds. */
export async function askPatient(actor: Creature, withOptions: boolean): Promise<unknown> {
  const patients = [...new Set([...currentTargets(), ...party(), actor])].filter(isCreature);
  const entries = patients.flatMap((patient) =>
    patient.system.woundList
      .filter(({ circled }) => !circled)
      .map((wound) => ({
        value: { patient, wound: wound.id },
        name: nameOf(patient),
        img: patient.img,
        note: say([woundName(wound), oddsText(actor.system.pool("heal"), wound.value)]),
      })),
  );
  if (!entries.length) {
    warn(phrase("TOADS.Refusal.NobodyHurt"));
    return;
  }
  const chosen = await pick(t("TOADS.Mend.Tend"), entries, "toads");
  if (!chosen) return;
  const { patient, wound } = chosen;
  return withOptions ? askMend(actor, "heal", wound, patient) : heal({ actor, wound, targets: [patient] });
}
