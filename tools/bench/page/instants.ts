import { api } from "./host";
import { lead } from "./world";

/** Calls that touch no document, and so take the same time in any world. */

const REPEATS = 200;
const BLESSING = { dice: [{ count: 1, faces: 6, sign: 1 }], bonus: 0 };

let registered = 0;

/** Of the rules, only these two do more than arithmetic. */
const INSTANTS: Record<string, () => unknown[]> = {
  "rules.toads.oddsOf": () => [{ skill: 3, size: 3, precise: 0 }, 6],
  "rules.dogs.d20Odds": () => [[BLESSING], (d20: number) => d20 < 12],
  registerGearTag: () => ["barbed", { label: "Barbed" }],
  registerBehaviour: () => [{ id: `leech${++registered}`, label: "Leech" }],
  "changes.hurt": () => [lead("dog"), 1],
  "changes.heal": () => [lead("dog"), 1],
  "changes.adjust": () => [lead("dog"), "coins", 1],
  "changes.set": () => [lead("dog"), "coins", 1],
  "changes.unset": () => [lead("toad"), "wounds.cut"],
  "changes.add": () => [lead("dog"), "Item", { name: "Rope", type: "possession" }],
  "changes.remove": () => [lead("dog"), "Item", "rope"],
  phrase: () => ["DT.Percent", { value: 5 }],
  refuse: () => ["DT.Percent", { value: 5 }],
};

export const INSTANT_MEMBERS = Object.keys(INSTANTS);

/** The milliseconds that one call of each takes. */
export function timeInstants(): [string, number][] {
  return Object.entries(INSTANTS).map(([member, given]) => {
    const calls = Array.from({ length: REPEATS }, given);
    const start = performance.now();
    for (const each of calls) {
      try {
        api(member, ...each);
      } catch (error) {
        if (member !== "refuse") throw error;
      }
    }
    return [member, (performance.now() - start) / REPEATS];
  });
}
