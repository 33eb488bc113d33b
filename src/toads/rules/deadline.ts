export const MONTHS = ["september", "october", "november", "december", "january", "february"] as const;
export type Month = (typeof MONTHS)[number];

export const MONTH_DAYS = 28;

/** Days are counted from 1, which is 1 September. The world ends when this one is over. */
export const LAST_DAY = MONTHS.length * MONTH_DAYS;

const MOONS = [
  "new",
  "waxingCrescent",
  "firstQuarter",
  "waxingGibbous",
  "full",
  "waningGibbous",
  "lastQuarter",
  "waningCrescent",
] as const;
export type Moon = (typeof MOONS)[number];

export interface CalendarDate {
  month: Month;
  date: number;
}

/** Null once the calendar has run out. Our ruling: play may go on all the same. */
export function dateOf(day: number): CalendarDate | null {
  const month = MONTHS[Math.floor((day - 1) / MONTH_DAYS)];
  return month ? { month, date: ((day - 1) % MONTH_DAYS) + 1 } : null;
}

export function dayOf({ month, date }: CalendarDate): number {
  return MONTHS.indexOf(month) * MONTH_DAYS + date;
}

/** Today counts as a day that is left. */
export function daysLeft(day: number): number {
  return Math.max(0, LAST_DAY + 1 - day);
}

/** The moon is new on the 1st and full on the 15th. Each quarter takes one night, and the phases between take six. */
export function moonOf(day: number): Moon {
  const age = (day - 1) % MONTH_DAYS;
  return MOONS[2 * Math.floor(age / 7) + (age % 7 === 0 ? 0 : 1)] ?? "new";
}

export const TRAGEDIES = ["october", "november", "december", "january", "february", "end"] as const;
export type Tragedy = (typeof TRAGEDIES)[number];

/** Our ruling: one falls on the 1st of each month after September, and the end comes with the sixth new moon. */
export function dayOfTragedy(tragedy: Tragedy): number {
  return (TRAGEDIES.indexOf(tragedy) + 1) * MONTH_DAYS + 1;
}

export function tragediesBetween(from: number, to: number): Tragedy[] {
  return TRAGEDIES.filter((tragedy) => dayOfTragedy(tragedy) > from && dayOfTragedy(tragedy) <= to);
}
