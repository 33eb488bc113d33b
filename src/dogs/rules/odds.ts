import { total } from "../../core/rules/chance";
import { canBeThrown, eachDie, type Amount } from "./formula";

/** How many of all the equally likely rolls succeed. */
export interface Odds {
  successes: number;
  outcomes: number;
}

/** For each total, the number of ways of rolling it. */
type Spread = Map<number, number>;

export const D20 = 20;

/** A sheet counts the odds of every button at each redraw. */
const MOST_STEPS = 25_000;

function withDie(spread: Spread, faces: number, sign: number): Spread {
  const next: Spread = new Map();
  for (const [before, ways] of spread) {
    for (let face = 1; face <= faces; face++) {
      const sum = before + sign * face;
      next.set(sum, (next.get(sum) ?? 0) + ways);
    }
  }
  return next;
}

/**
 * The exact odds of a d20 roll, found by asking the rule itself about every face and every total of the `extras`
 * that effects such as Bless add. Null if they cannot be counted exactly and quickly.
 */
export function d20Odds(extras: readonly Amount[], succeeds: (d20: number, extra: number) => boolean): Odds | null {
  const terms = extras.flatMap((amount) => amount.dice);
  if (!terms.every(canBeThrown) || extras.some(({ formula }) => formula !== undefined)) return null;
  const dice = eachDie(terms);
  const outcomes = dice.reduce((rolls, { faces }) => rolls * faces, D20);
  const faces = dice.map((die) => die.faces);
  const steps = total(faces) * (total(faces) - Math.max(0, ...faces) + D20);
  if (!Number.isSafeInteger(outcomes) || steps > MOST_STEPS) return null;

  const flat: Spread = new Map([[extras.reduce((sum, { bonus }) => sum + bonus, 0), 1]]);
  let successes = 0;
  for (const [extra, ways] of dice.reduce((spread, { faces, sign }) => withDie(spread, faces, sign), flat)) {
    for (let d20 = 1; d20 <= D20; d20++) if (succeeds(d20, extra)) successes += ways;
  }
  return { successes, outcomes };
}
