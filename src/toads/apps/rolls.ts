import { oneOf } from "../../core/foundry/checks";
import type { Options } from "../../core/foundry/games";
import { say, t } from "../../core/foundry/text";
import { overrules } from "../../core/road/barred";
import { visibility, type Question } from "../../core/windows/ask";
import { askFrom, type Click } from "../../core/windows/ask-from";
import { toadAttack } from "../actions/attack";
import { skillName } from "../actions/pool";
import { aCreature, type Creature } from "../models/creature";
import { SKILLS, type Skill } from "../rules";

/** A click rolls, and a Shift-click asks first, on a sheet, a card, a link or the tracker. */

type Request = Options & { actor: Creature };
type Run = (options: Options) => Promise<unknown>;

function roll(click: Click, title: string, own: Question[], request: Request, run: Run): Promise<unknown> {
  if (overrules(click)) return run({ ...request, overrule: true });
  if (!click.shiftKey) return run(request);
  const { dice, preciseGear } = request.actor.system;
  const choices = Array.from({ length: dice + 1 }, (_, value) => ({ value, label: String(value) }));
  const precise = preciseGear.length ? [{ name: "precise", label: t("TOADS.Test.Precise"), choices }] : [];
  const questions = [...own, ...precise, visibility()];
  return askFrom(request, { game: "toads", title, button: t("TOADS.Test.Roll"), questions }, run);
}

export function clickTest(
  click: Click,
  actor: Actor.Implementation,
  key: string,
  given: Options = {},
): Promise<unknown> {
  const threshold = { name: "threshold", label: t("TOADS.Test.Threshold"), hint: t("TOADS.Test.ThresholdHint") };
  const title = say(skillName(oneOf(SKILLS)(key, "skill")));
  const request = { ...given, actor: aCreature(actor, "actor") };
  // A wound is its own threshold.
  return roll(click, title, given.wound ? [] : [threshold], request, (options) => actor.rollTest(key, options));
}

export function clickAttack(click: Click, request: Request & { item?: Item.Implementation | null }): Promise<unknown> {
  const bypass: Question = {
    name: "bypass",
    type: "checkbox",
    label: t("TOADS.Attack.Bypass"),
    hint: t("TOADS.Attack.BypassHint"),
  };
  return roll(click, request.item?.name ?? t("TOADS.Attack.Unarmed"), [bypass], request, toadAttack);
}

/** Heal, Recover and Flee, whose thresholds the rules decide. */
export function clickSkill(click: Click, skill: Skill, request: Request, run: Run): Promise<unknown> {
  return roll(click, say(skillName(skill)), [], request, run);
}
