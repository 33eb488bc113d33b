import type { Cast } from "../../core/cards/action";
import { modeOf, type Card } from "../../core/cards/card";
import type { Offer } from "../../core/cards/outcome";
import { defineAction } from "../../core/cards/perform";
import { rowsOf } from "../../core/cards/rows";
import { flag, itemOf, optional, text } from "../../core/checks";
import { nameOf } from "../../core/documents/access";
import { Refusal, refuse } from "../../core/refusal";
import { phrase } from "../../core/text";
import { conductOf } from "../behaviours/conduct";
import { aimOf, type Power } from "../behaviours/registry";
import { rolledFor } from "../behaviours/settings";
import { aCreature, type Creature } from "../models/creature";
import { SkillData } from "../models/skill";
import { SpellItemData } from "../models/spell-item";
import { castAmount } from "./amounts";
import { checkAllowed, intentOf, noUses, type PowerCall, type PowerInput, type PowerPlay } from "./power-call";
import { powerOutcome } from "./power-outcome";

const MOST_TARGETS = { self: 0, one: 1, many: Infinity };

const word = optional(text(), "");

/** Uses a skill or a spell item: spends a use, says what it does, and carries out its behaviour. */
export const useSkill = defineAction<Creature, Power, PowerInput>({
  id: "useSkill",
  game: "dogs",
  actor: aCreature,
  item: itemOf(SkillData, SpellItemData),
  input: { overrule: flag, card: word, row: word, weapon: word, name: word },
  maxTargets: (call) =>
    conductOf(call.item.system.behaviour)?.maxTargets?.(intentOf(call)) ?? MOST_TARGETS[aimOf(call.item)],
  roll,
  resolve: powerOutcome,
  offers: overrulings,
});

async function roll(call: PowerCall, cast: Cast): Promise<void> {
  const { actor, item, input } = call;
  const [intent, behaviour] = [intentOf(call), conductOf(item.system.behaviour)];
  checkAllowed(call);
  if (!input.overrule && !item.system.usesToday.left) throw new Refusal(noUses(call));
  const open = intent.answered && (behaviour?.answers?.(intent.answered.card) ?? []);
  if (open && !open.some((each) => each.actor.uuid === actor.uuid && each.row === input.row))
    refuse("DT.Refusal.Answered");

  for (const field of rolledFor(item)) {
    await castAmount(cast, field, item.system.work(item.system[field]), phrase(`DOGS.Power.Field.${field}.Label`));
  }
  await behaviour?.roll?.(intent, cast);
}

/** A GM gets a button for each target that the level gate turned away. */
function overrulings({ actor, item, targets, input }: PowerPlay, card: Card): Offer[] {
  const rows = rowsOf(card);
  if (!game.user.isGM || rows.some(({ state }) => state === "undone")) return [];
  return targets
    .filter(({ uuid }) => rows.some(({ id, text }) => id === uuid && text.key === "DOGS.Power.Row.tooHigh"))
    .map((target) => ({
      id: `overrule-${target.uuid}`,
      label: phrase("DOGS.Power.OverruleFor", { name: nameOf(target) }),
      actor,
      once: true,
      run: ({ answers }) =>
        useSkill({ ...input, item, targets: [target], overrule: true, answers, mode: modeOf(card) }),
    }));
}
