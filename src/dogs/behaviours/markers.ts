import { shownOnToken } from "../../core/foundry/generation";
import { knowledgeOf } from "../../core/foundry/secrets";
import { SYSTEM_ID } from "../../core/foundry/system";
import { phrase, t } from "../../core/foundry/text";
import { add, type Change } from "../../core/road/changes/changes";
import { endingOf, rollEndings } from "../actions/endings";
import type { Creature } from "../models/creature";
import { inTurns, termsOf } from "../models/effect-terms";
import { writeFormula, type EffectTerms } from "../rules";
import type { Behaviour, Power, RolledBehaviourCall } from "./registry";

const SOURCE = `flags.${SYSTEM_ID}.source`;

/** The item's marker, which may be any module's status. With none, the effect looks like the item. */
function lookOf({ name, img, system }: Power): { name: string; img: unknown; statuses: string[] } {
  const status = CONFIG.statusEffects.find(({ id }) => id === system.marker);
  return status ? { name: t(status.name), img: status.img, statuses: [status.id] } : { name, img, statuses: [] };
}

function sourceOf({ name, system }: Power): string {
  return `${system.slug || name}.${system.marker}`;
}

/**
 * Ruling: different effects stack, and a repeat takes the place of the last one.
 * One with closing damage never goes in silence: only a row that deals that damage ends it.
 */
function marking(target: Creature, { id: card, item }: RolledBehaviourCall, terms: EffectTerms): Change[] {
  const source = sourceOf(item);
  const flags = { [SYSTEM_ID]: { ...terms, source, card } };
  const repeat = [{ path: SOURCE, value: source }];
  const setByHand = [{ path: SOURCE }, { path: "statuses", value: [item.system.marker] }];
  const data = { ...lookOf(item), ...shownOnToken(), flags };
  if (!terms.closingDamage) return [add(target, "ActiveEffect", data, [repeat, setByHand])];
  const running = [...repeat, { path: `flags.${SYSTEM_ID}.closingDamage`, value: terms.closingDamage }];
  return [add(target, "ActiveEffect", data, [running], phrase("DT.Refusal.NoLongerApplies"))];
}

/** The earlier uses that a repeat ends with their closing damage. */
function frenziesOf(target: Creature, item: Power): ActiveEffect.Implementation[] {
  return target.effects.filter((effect) => {
    const { source, closingDamage } = termsOf(effect);
    return Boolean(closingDamage) && (source ? source === sourceOf(item) : effect.statuses.has(item.system.marker));
  });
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
  roll: ({ item, subjects }, rollDice) =>
    rollEndings(
      subjects.flatMap((target) => frenziesOf(target, item)),
      rollDice,
    ),
  affect(target, use) {
    const { system } = use.item;
    const turns = Math.max(use.totals.turns, 1);
    const [boost, closing] = [system.work(system.amount), system.work(system.closingDamage)];
    const dice = boost ? Object.fromEntries([...system.boosts].map((roll) => [roll, writeFormula(boost)])) : {};
    const { damage, changes } = endingOf(target, frenziesOf(target, use.item), use.dice);
    const { name } = lookOf(use.item);
    // An NPC's count has its level in it.
    const marked = knowledgeOf(use.actor).numbers
      ? phrase("DOGS.Power.Row.MarkedFor", { name, lasts: inTurns(turns) })
      : phrase("DOGS.Power.Row.Marked", { name });
    const hurts = phrase("DOGS.Power.Row.LastEnds", { name, damage });
    return {
      text: damage ? phrase("DOGS.Power.Row.Both", { first: hurts, second: marked }) : marked,
      changes: [
        ...changes,
        ...marking(target, use, { turns, dice, closingDamage: closing ? writeFormula(closing) : "" }),
      ],
    };
  },
};

function cleared(target: Creature, { system }: Power): ActiveEffect.Implementation[] {
  return target.effects.filter(({ statuses }) => [...statuses].some((id) => system.clears.has(id)));
}

export const clear: Behaviour = {
  id: "clear",
  label: "DOGS.Behaviour.clear",
  settings: ["clears"],
  roll: ({ item, subjects }, rollDice) =>
    rollEndings(
      subjects.flatMap((target) => cleared(target, item)),
      rollDice,
    ),
  affect(target, { item, dice }) {
    const { names, damage, changes } = endingOf(target, cleared(target, item), dice);
    if (!names.length) return { text: phrase("DOGS.Power.Row.NothingToEnd") };
    const text = phrase(damage ? "DOGS.Power.Row.EndedHurt" : "DOGS.Power.Row.Ended", { names, damage });
    return { text, tone: "good", changes };
  },
};
