import { LARGEST } from "../../core/foundry/fields";
import { knowledgeOf } from "../../core/foundry/secrets";
import { phrase } from "../../core/foundry/text";
import { adjust } from "../../core/road/changes/changes";
import { heal, hurt, PHYSICAL_DAMAGE } from "../actions/changes";
import { canBeStabilised, STABILISED_HP } from "../rules";
import { FRESH_START } from "./moment";
import type { Behaviour, Power } from "./registry";

/** Magic is resisted, not dodged. */
function damageTags({ system }: Power): string[] {
  return system.magical ? ["damage"] : PHYSICAL_DAMAGE;
}

export const damage: Behaviour = {
  id: "damage",
  label: "DOGS.Behaviour.damage",
  settings: ["amount"],
  throws: ["amount"],
  affect: (target, { item, totals }) => ({
    text: phrase("DOGS.Attack.Takes", { damage: totals.amount }),
    tone: "bad",
    changes: hurt(target, totals.amount),
    tags: damageTags(item),
  }),
};

/** Ruling: it takes the target to 0 HP, so an NPC is defeated and a dog's death is left to the referee. */
export const kill: Behaviour = {
  id: "kill",
  label: "DOGS.Behaviour.kill",
  affect: (target, { item }) => ({
    text: phrase(target.system.down ? "DOGS.Power.Row.AlreadyDown" : "DOGS.Power.Row.Killed"),
    tone: "bad",
    changes: target.system.down ? [] : hurt(target, LARGEST, 0),
    tags: damageTags(item),
  }),
};

export const restore: Behaviour = {
  id: "heal",
  label: "DOGS.Behaviour.heal",
  settings: ["amount"],
  throws: ["amount"],
  affect: (target, { actor, totals }) => ({
    // An NPC's amount has its level in it.
    text: knowledgeOf(actor).numbers
      ? phrase("DOGS.Power.Row.Healed", { amount: totals.amount })
      : phrase("DOGS.Power.Row.HealedUnseen"),
    tone: "good",
    changes: heal(target, totals.amount),
  }),
};

export const stabilise: Behaviour = {
  id: "stabilise",
  label: "DOGS.Behaviour.stabilise",
  affect(target) {
    const { value } = target.system.hp;
    if (!canBeStabilised(value)) return { text: phrase("DOGS.Power.Row.NotDown") };
    return {
      text: phrase("DOGS.Power.Row.Stabilised", { hp: STABILISED_HP }),
      tone: "good",
      timing: "gm",
      tags: [FRESH_START],
      changes: [adjust(target, "hp.value", 2 * LARGEST, { max: STABILISED_HP })],
    };
  },
};
