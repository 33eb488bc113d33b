/** A die that an effect adds to a roll or takes from it, such as the d6 of Bless. */
export interface ExtraDie {
  /** The name of the effect, as shown beside the die. */
  label: string;
  faces: number;
  sign: 1 | -1;
}

/** How many of all the equally likely rolls succeed. */
export interface Odds {
  successes: number;
  outcomes: number;
}

export const D20 = 20;

/** Counts, for each total of the extra dice, the ways of rolling it. */
function waysOfRolling(dice: readonly ExtraDie[]): Map<number, number> {
  let ways = new Map([[0, 1]]);
  for (const { faces, sign } of dice) {
    const next = new Map<number, number>();
    for (const [total, count] of ways) {
      for (let face = 1; face <= faces; face++) {
        const sum = total + sign * face;
        next.set(sum, (next.get(sum) ?? 0) + count);
      }
    }
    ways = next;
  }
  return ways;
}

/** The exact odds of a d20 roll, found by asking the rule itself about every face and every total of the extra dice. */
export function d20Odds(dice: readonly ExtraDie[], succeeds: (d20: number, extra: number) => boolean): Odds {
  const odds = { successes: 0, outcomes: 0 };
  for (const [extra, ways] of waysOfRolling(dice)) {
    for (let d20 = 1; d20 <= D20; d20++) {
      odds.outcomes += ways;
      if (succeeds(d20, extra)) odds.successes += ways;
    }
  }
  return odds;
}
