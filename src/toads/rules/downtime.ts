import { readNumber } from "../../core/rules/numbers";
import { HONING_DAYS } from "./skills";
import { afterFestering, afterRest, festers, type Wound } from "./wounds";

export const LONGEST_SPAN = 1000;

/** A span of days as it was typed, or null unless it is a whole number from 1 to the longest span. */
export function readSpan(typed: string | number): number | null {
  const days = readNumber(String(typed));
  return Number.isInteger(days) && days >= 1 && days <= LONGEST_SPAN ? days : null;
}

/** How one character spends some days. */
export interface Stay {
  days: number;
  rests: boolean;
  hones: boolean;
  honingIsRest: boolean;
  /** Whether persistent harm is rolled each day. */
  festering: boolean;
}

export function completesHoning({ hones, days }: Stay): boolean {
  return hones && days >= HONING_DAYS;
}

/** Our ruling: honing takes the first week, and is not rest unless the referee says so. */
export function restDays(stay: Stay): number {
  if (!stay.rests) return 0;
  return completesHoning(stay) && !stay.honingIsRest ? stay.days - HONING_DAYS : stay.days;
}

/**
 * Follows a wound through a stay, and returns what is left of it. How many dice that takes depends on how they fall,
 * so it yields the wound's value whenever it needs 3d6, and is handed the faces.
 * Our ruling: persistent harm is rolled once a day, before that day's rest.
 */
export function* courseOf<W extends Wound>(start: W, stay: Stay): Generator<number, W | null, readonly number[]> {
  if (stay.days > LONGEST_SPAN) throw new RangeError(`A stay lasts at most ${LONGEST_SPAN} days`);
  const firstRest = stay.days - restDays(stay);
  let wound: W | null = start;
  for (let day = 0; wound && day < stay.days; day++) {
    if (stay.festering && festers(wound)) wound = afterFestering(wound, yield wound.value);
    if (wound && day >= firstRest) wound = afterRest(wound, 1);
  }
  return wound;
}
