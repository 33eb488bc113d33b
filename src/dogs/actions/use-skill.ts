import { nameOf } from "../../core/foundry/access";
import { flag, itemOf, optional, text } from "../../core/foundry/checks";
import { Refusal, refuse } from "../../core/foundry/refusal";
import { phrase } from "../../core/foundry/text";
import type { RollDice } from "../../core/road/cards/action";
import { modeOf, type Card } from "../../core/road/cards/card";
import type { Offer } from "../../core/road/cards/outcome";
import { defineAction } from "../../core/road/cards/perform";
import { rowsOf } from "../../core/road/cards/rows";
import { whyNot } from "../../core/road/states";
import { isStillOpen } from "../behaviours/moment";
import { aimOf, behaviourOf, type Power } from "../behaviours/registry";
import { rolledFor } from "../behaviours/settings";
import { aCreature, type Creature } from "../models/creature";
import { SkillData } from "../models/skill";
import { SpellItemData } from "../models/spell-item";
import { rollAmount } from "./amounts";
import {
  checkAllowed,
  behaviourCall,
  noUses,
  type PowerCall,
  type PowerInput,
  type RolledPowerCall,
} from "./power-call";
import { powerOutcome, TURNED_AWAY } from "./power-outcome";

const MOST_TARGETS = { self: 0, one: 1, many: Infinity };

const word = optional(text(), "");

/** Uses a skill or a spell item: spends a use, says what it does, and carries out its behaviour. */
export const useSkill = defineAction<Creature, Power, PowerInput>({
  id: "useSkill",
  game: "dogs",
  actor: aCreature,
  item: itemOf(SkillData, SpellItemData),
  input: { overrule: flag, card: word, row: word, weapon: word, name: word },
  maxTargets: (call) => behaviourOf(call.item)?.maxTargets?.(behaviourCall(call)) ?? MOST_TARGETS[aimOf(call.item)],
  roll,
  resolve: powerOutcome,
  offers: overrulings,
});

async function roll(call: PowerCall, rollDice: RollDice): Promise<void> {
  const { actor, item, input } = call;
  const [aimed, behaviour] = [behaviourCall(call), behaviourOf(item)];
  checkAllowed(call);
  if (!input.overrule && !item.system.usesToday.left) throw new Refusal(noUses(call));
  const { answered } = aimed;
  const open = answered && (behaviour?.answers?.(answered.card) ?? []);
  if (open && !open.some((each) => each.actor.uuid === actor.uuid && each.row === input.row))
    refuse("DT.Refusal.Answered");
  if (answered && !input.overrule && !isStillOpen(answered.card, actor))
    refuse("DOGS.Power.Refusal.TooLate", { name: item.name });
  const barred = behaviour?.answers && !answered && !input.overrule && whyNot("useSkill", actor);
  if (barred) throw new Refusal(barred);

  for (const field of rolledFor(item)) {
    const label = phrase(`DOGS.Power.Field.${field}.Label`);
    await rollAmount(rollDice, field, item.system.work(item.system[field]), label, actor);
  }
  await behaviour?.roll?.(aimed, rollDice);
}

/** A GM gets a button for each target that the level gate turned away. */
function overrulings({ actor, item, targets, input }: RolledPowerCall, card: Card): Offer[] {
  const rows = rowsOf(card);
  if (!game.user.isGM || rows.some(({ state }) => state === "undone")) return [];
  return targets
    .filter(({ uuid }) => rows.some(({ id, tags }) => id === uuid && tags.includes(TURNED_AWAY)))
    .map((target) => ({
      id: `overrule-${target.uuid}`,
      label: phrase("DOGS.Power.OverruleFor", { name: nameOf(target) }),
      actor,
      once: true,
      run: ({ answers }) =>
        useSkill({ ...input, item, targets: [target], overrule: true, answers, mode: modeOf(card) }),
    }));
}
