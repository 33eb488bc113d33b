import { refuse, requireGm } from "../../core/foundry/refusal";
import { phrase, type Phrase } from "../../core/foundry/text";
import type { Call, RolledCall } from "../../core/road/cards/action";
import { cardAt } from "../../core/road/cards/card";
import { aimOf, type BehaviourCall, type Power } from "../behaviours/registry";
import { faultsOf } from "../behaviours/settings";
import { aCreature, type Creature } from "../models/creature";
import { SpellItemData } from "../models/spell-item";

/** A skill or spell item about to be used, and whether it may be. */

export interface PowerInput {
  /** A GM's word: no use is spent, and no gate or attribute minimum is checked. */
  overrule: boolean;
  /** The card and row that a reaction answers. */
  card: string;
  row: string;
  weapon: string;
  name: string;
}

export type PowerCall = Call<Creature, Power, PowerInput>;

export type RolledPowerCall = RolledCall<Creature, Power, PowerInput>;

export function behaviourCall({ actor, item, targets, input, user }: PowerCall): BehaviourCall {
  const subjects = aimOf(item) === "self" ? [actor] : targets.map((target) => aCreature(target, "targets"));
  return {
    actor,
    item,
    subjects,
    targets,
    input,
    user,
    answered: input.card ? { card: cardAt(input.card), row: input.row } : null,
  };
}

export function checkAllowed({ actor, item, input, user }: PowerCall): void {
  const { name, system } = item;
  const [fault] = faultsOf(item);
  if (fault) refuse("DOGS.Power.Refusal.Formula", { name, field: phrase(`DOGS.Power.Field.${fault}.Label`) });
  if (input.overrule) requireGm(user);
  if (input.overrule || !(system instanceof SpellItemData) || system.requirementMet) return;
  const { attribute, minimum } = system.requires;
  const needs = { attribute: phrase(`DOGS.Source.${attribute}`), minimum, score: actor.system.scores[attribute] };
  refuse("DOGS.Power.Refusal.Attribute", { name, ...needs, way: wayOut(user) });
}

function wayOut({ isGM }: User.Implementation): Phrase {
  return phrase(isGM ? "DOGS.Power.Refusal.Overrule" : "DOGS.Power.Refusal.AskGm");
}

export function noUses({ actor, item: { name, system }, user }: PowerCall): Phrase {
  const why = system.usesToday.max ? "Spent" : actor.system.level ? "NoneYet" : "LevelZero";
  return phrase(`DOGS.Power.Refusal.${why}`, { name, level: actor.system.level, way: wayOut(user) });
}
