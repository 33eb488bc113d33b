import type { Bars } from "../../core/rules/states";

/** Gravest first. Whoever owes a death roll, or has yet to meet its result, is down as well. */
export type State = "dead" | "retired" | "owesRoll" | "owesFate" | "down" | "fighting" | "left";

/** Our ruling: whoever is down takes no action but the death roll, its choices and rest. The dead take none. */
const FALLEN: State[] = ["dead", "owesRoll", "owesFate", "down"];
export const UP: Bars<State> = { actor: FALLEN, usesItem: true };

/** Whoever has fled or surrendered takes no more part in the fight. */
const IN_THE_FRAY: Bars<State> = { ...UP, actor: [...FALLEN, "left"] };

/** Our ruling: until the death table is done with, nothing mends or worsens the wounds that it reads. */
const HELD: State[] = ["dead", "owesRoll", "owesFate"];

const ANYONE: Bars<State> = {};
const ANY_CARRIER: Bars<State> = { forStash: true };

/** Who may not act, and at whom. */
export const WHO_MAY_ACT: Record<string, Bars<State>> = {
  testSkill: { ...UP, target: ["dead"] },
  toadAttack: IN_THE_FRAY,
  flee: IN_THE_FRAY,
  recover: UP,
  heal: { actor: [...HELD, "down", "fighting"], target: [...HELD, "fighting"] },
  hone: { actor: [...HELD, "down", "fighting"] },
  rest: { actor: [...HELD, "fighting"] },
  fester: { actor: HELD },
  deathRoll: { actor: ["dead", "owesFate"] },
  meetFate: { actor: ["dead"] },
  useUp: UP,
  equip: { usesItem: true },

  // The referee's.
  harm: { target: ["dead"] },
  restore: { target: HELD },
  setCondition: ANYONE,
  downtime: { target: ["fighting"] },
  morale: { target: ["dead"] },
  waiveFate: { actor: ["dead"] },
  depart: ANYONE,
  allowReplacement: ANYONE,
  employ: { actor: ["dead"] },
  afterFight: ANYONE,
  encounter: ANYONE,
  initiative: ANYONE,
  openPortal: ANYONE,
  reaction: ANYONE,
  rollMonsterStats: ANYONE,
  setDate: ANYONE,
  toadsAsk: { target: ["dead"] },

  // The fallen can be looted, and loaded.
  give: ANY_CARRIER,
  inherit: ANYONE,

  // Bookkeeping.
  discard: ANY_CARRIER,
  showItem: ANY_CARRIER,
  removeWound: ANYONE,
  forget: ANYONE,
};

/** Whom a result may not reach once it has waited, or has been undone. */
export const TOO_LATE: Record<string, State[]> = {
  recover: HELD,
  heal: HELD,
  hone: HELD,
  rest: HELD,
  fester: HELD,
  downtime: HELD,
  removeWound: ["owesRoll", "owesFate"],
};
