import { REPLACEMENT } from "../../core/cards/offers";
import { registerBehaviour, type Declaration } from "./registry";

/** Our own behaviours, in the order that the sheet offers them. What they do is loaded with the game's actions. */
export const CATALOGUE = {
  damage: { settings: ["amount"], throws: ["amount"] },
  heal: { settings: ["amount"], throws: ["amount"] },
  stabilise: {},
  kill: {},
  sureSwing: { aim: "one" },
  sureShot: { aim: "one" },
  sunder: {},
  mark: { settings: ["marker", "lasts"] },
  timed: { settings: ["marker", "turns", "amount", "boosts", "closingDamage"], throws: ["turns"] },
  clear: { settings: ["clears"] },
  makeItem: { settings: ["makes"] },
  actFirst: {},
  extraTurn: {},
  avoidDamage: { aim: "self" },
  resistMagic: { aim: "self" },
  // An offer is named after its behaviour, and this name makes a reroll take the first card's place.
  [REPLACEMENT]: { aim: "self" },
} as const satisfies Record<string, Omit<Declaration, "id" | "label">>;

export function registerOwnBehaviours(): void {
  for (const [id, declared] of Object.entries(CATALOGUE)) {
    registerBehaviour({ id, label: `DOGS.Behaviour.${id}`, ...declared });
  }
}
