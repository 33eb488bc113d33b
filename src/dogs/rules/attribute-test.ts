import type { Attribute } from "./attributes";
import type { Amount } from "./formula";
import { d20Odds, type Odds } from "./odds";
import { sumOf, type Sum } from "./sum";

export interface TestCircumstances {
  /** How much the armour worn takes off DEX and STR tests. */
  penalty: number;
  effects: number;
  modifier: number;
}

/** Rolling the score exactly is a failure, and no face is special. */
export function passesTest(d20: number, score: number): boolean {
  return d20 < score;
}

/** Ruling: armour lowers the score of DEX and STR tests, reloading included. */
export function testScore(attribute: Attribute, value: number, { penalty, effects, modifier }: TestCircumstances): Sum {
  const hampered = attribute === "dex" || attribute === "str";
  return sumOf([
    { source: attribute, value },
    { source: "armour", value: hampered ? -penalty : 0 },
    { source: "effects", value: effects },
    { source: "modifier", value: modifier },
  ]);
}

/** Ruling: extra dice move the score, since adding a blessing to a roll-under die would make it a curse. */
export function testOdds(score: number, extras: readonly Amount[] = []): Odds | null {
  return d20Odds(extras, (d20, extra) => passesTest(d20, score + extra));
}
