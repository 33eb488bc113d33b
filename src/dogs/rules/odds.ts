/** How many of all the equally likely rolls succeed. */
export interface Odds {
  successes: number;
  outcomes: number;
}

/** For each total, the number of ways of rolling it. */
type Spread = Map<number, number>;

export const D20 = 20;
const TERM = /([+-])(?:(\d*)d(\d+)|(\d+))/giy;
/** Past this many rolls, the counts are no longer exact in a JavaScript number. */
const COUNTABLE = Number.MAX_SAFE_INTEGER / D20;
const LARGEST_DIE = 100;

function adding(spread: Spread, values: readonly number[]): Spread {
  const next: Spread = new Map();
  for (const [total, ways] of spread) {
    for (const value of values) next.set(total + value, (next.get(total + value) ?? 0) + ways);
  }
  return next;
}

/** The spread of a sum of plain dice and numbers, such as `1d6 - 1d4 + 2`. Anything fancier has none. */
function spreadOf(formulas: readonly string[]): Spread | null {
  const sum = formulas.map((formula) => formula.replaceAll(" ", "").replace(/^(?![+-])/, "+")).join("");
  if (sum.replace(TERM, "") !== "") return null;
  let spread: Spread = new Map([[0, 1]]);
  let rolls = 1;
  for (const [, operator, count, die, flat] of sum.matchAll(TERM)) {
    const sign = operator === "-" ? -1 : 1;
    if (flat) {
      spread = adding(spread, [sign * Number(flat)]);
      continue;
    }
    const [dice, faces] = [count ? Number(count) : 1, Number(die)];
    rolls *= faces ** dice;
    if (faces < 2 || faces > LARGEST_DIE || rolls > COUNTABLE) return null;
    const values = Array.from({ length: faces }, (_, index) => sign * (index + 1));
    for (let rolled = 0; rolled < dice; rolled++) spread = adding(spread, values);
  }
  return spread;
}

/**
 * The exact odds of a d20 roll, found by asking the rule itself about every face and every total of the `extras`,
 * which are the formulas that effects such as Bless add. Null if they are more than sums of dice and numbers.
 */
export function d20Odds(extras: readonly string[], succeeds: (d20: number, extra: number) => boolean): Odds | null {
  const spread = spreadOf(extras);
  if (!spread) return null;
  const odds = { successes: 0, outcomes: 0 };
  for (const [extra, ways] of spread) {
    for (let d20 = 1; d20 <= D20; d20++) {
      odds.outcomes += ways;
      if (succeeds(d20, extra)) odds.successes += ways;
    }
  }
  return odds;
}
