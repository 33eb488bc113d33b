/** A number from `low` up to `high`. */
export type Between = (low: number, high: number) => number;

const MODULUS = 2 ** 32;

/** The same seed always gives the same numbers. It is a linear congruential generator, which is plenty for ink. */
export function seeded(seed: number): Between {
  let state = Math.imul(seed, 0x9e3779b1);
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + (state / MODULUS) * (high - low);
  };
}
