import { shownOnToken } from "../../core/foundry/generation";
import { SYSTEM_ID } from "../../core/foundry/system";
import { phrase, t } from "../../core/foundry/text";
import { add, remove, type Change } from "../../core/road/changes/changes";
import { rollAmount, totalOf } from "../actions/amounts";
import { hurt } from "../actions/changes";
import { closingAmount } from "../actions/closing-damage";
import type { Creature } from "../models/creature";
import { inTurns } from "../models/effect-terms";
import { writeFormula, type EffectTerms } from "../rules";
import type { Behaviour, Power, RolledBehaviourCall } from "./registry";

const SOURCE = `flags.${SYSTEM_ID}.source`;

/** The item's marker, which may be any module's status. With none, the effect looks like the item. */
function lookOf({ name, img, system }: Power): { name: string; img: unknown; statuses: string[] } {
  const status = CONFIG.statusEffects.find(({ id }) => id === system.marker);
  return status ? { name: t(status.name), img: status.img, statuses: [status.id] } : { name, img, statuses: [] };
}

/** Ruling: different effects stack, and a repeat takes the place of the last one. */
function marking(target: Creature, { id: card, item }: RolledBehaviourCall, terms: EffectTerms): Change[] {
  const { slug, marker } = item.system;
  const source = `${slug || item.name}.${marker}`;
  const flags = { [SYSTEM_ID]: { ...terms, source, card } };
  const repeat = [{ path: SOURCE, value: source }];
  const setByHand = [{ path: SOURCE }, { path: "statuses", value: [marker] }];
  return [add(target, "ActiveEffect", { ...lookOf(item), ...shownOnToken(), flags }, [repeat, setByHand])];
}

function removing(target: Creature, effects: ActiveEffect.Implementation[]): Change[] {
  return effects.map(({ id }) => remove(target, "ActiveEffect", id ?? ""));
}

export const mark: Behaviour = {
  id: "mark",
  label: "DOGS.Behaviour.mark",
  settings: ["marker", "lasts"],
  affect(target, use) {
    const { lasts } = use.item.system;
    const { name } = lookOf(use.item);
    return {
      text: phrase(lasts ? "DOGS.Power.Row.MarkedFor" : "DOGS.Power.Row.Marked", { name, lasts }),
      changes: marking(target, use, { lasts }),
    };
  },
};

/** Its formulas are worked out for the caster now; their dice are rolled afresh by the bearer. */
export const timed: Behaviour = {
  id: "timed",
  label: "DOGS.Behaviour.timed",
  settings: ["marker", "turns", "amount", "boosts", "closingDamage"],
  throws: ["turns"],
  affect(target, use) {
    const { system } = use.item;
    const turns = Math.max(use.totals.turns, 1);
    const [boost, closing] = [system.work(system.amount), system.work(system.closingDamage)];
    const dice = boost ? Object.fromEntries([...system.boosts].map((roll) => [roll, writeFormula(boost)])) : {};
    return {
      text: phrase("DOGS.Power.Row.MarkedFor", { name: lookOf(use.item).name, lasts: inTurns(turns) }),
      changes: marking(target, use, { turns, dice, closingDamage: closing ? writeFormula(closing) : "" }),
    };
  },
};

function cleared(target: Creature, { system }: Power): ActiveEffect.Implementation[] {
  return target.effects.filter(({ statuses }) => [...statuses].some((id) => system.clears.has(id)));
}

/** An effect's closing damage is part of the row that ends it, so that one undo takes back both. */
export const clear: Behaviour = {
  id: "clear",
  label: "DOGS.Behaviour.clear",
  settings: ["clears"],
  async roll({ item, subjects }, rollDice) {
    for (const effect of subjects.flatMap((target) => cleared(target, item))) {
      await rollAmount(
        rollDice,
        effect.uuid,
        closingAmount(effect),
        phrase("DOGS.Power.Closing.Title", { name: effect.name }),
      );
    }
  },
  affect(target, { item, dice }) {
    // A target chosen after the roll keeps an effect whose closing dice were not thrown.
    const effects = cleared(target, item).filter((effect) => dice[effect.uuid] ?? !closingAmount(effect)?.dice.length);
    if (!effects.length) return { text: phrase("DOGS.Power.Row.NothingToEnd") };
    const damage = effects.reduce((sum, effect) => sum + totalOf(closingAmount(effect), dice[effect.uuid]), 0);
    const names = effects.map(({ name }) => name);
    return {
      text: phrase(damage ? "DOGS.Power.Row.EndedHurt" : "DOGS.Power.Row.Ended", { names, damage }),
      tone: "good",
      changes: [...removing(target, effects), ...hurt(target, damage)],
    };
  },
};
