import type { Bars } from "../../core/rules/states";

/** Gravest first. An NPC at 0 HP is only down, since healing brings it back. */
export type State = "dead" | "retired" | "down" | "fighting";

/** Ruling: at 0 HP or less a dog takes no action but a reaction to the blow. The dead take none. */
export const UP: Bars<State> = { actor: ["dead", "down"], usesItem: true };

const ANYONE: Bars<State> = {};
const ANY_CARRIER: Bars<State> = { forStash: true };

/** Who may not act, and at whom. */
export const WHO_MAY_ACT: Record<string, Bars<State>> = {
  dogTest: UP,
  dogAttack: UP,
  reload: UP,
  useSkill: { ...UP, target: ["dead"] },
  useReaction: { actor: ["dead"], usesItem: true },
  levelUp: UP,
  learnSkill: UP,
  buy: UP,
  sell: { ...UP, forStash: true },
  askPrice: UP,
  loot: UP,
  newDay: { actor: ["dead", "fighting"], target: ["dead", "fighting"] },
  useUp: UP,
  equip: { usesItem: true },

  // These befall their actor.
  loseHp: { actor: ["dead"] },
  closingDamage: ANYONE,

  // The referee's.
  depart: ANYONE,
  allowReplacement: ANYONE,
  employ: { actor: ["dead"] },
  dogsAsk: { target: ["dead"] },
  harm: { target: ["dead"] },
  restore: { target: ["dead"] },
  setCondition: ANYONE,
  quotePrice: ANYONE,
  settleJob: { target: ["dead"] },
  stall: ANYONE,
  spoils: ANYONE,
  valueTest: ANYONE,

  // The fallen can be looted, and loaded.
  give: ANY_CARRIER,
  pay: { target: ["dead"], forStash: true },
  inherit: ANYONE,

  // Bookkeeping.
  creationDice: ANYONE,
  discard: ANY_CARRIER,
  showItem: ANY_CARRIER,
};

/** A trade's row is about its own actor, who may have died by the time that it is applied. */
export const TOO_LATE: Record<string, readonly State[]> = { buy: ["dead"], sell: ["dead"] };
