import { whole } from "../../core/foundry/checks";
import { phrase } from "../../core/foundry/text";
import type { Outcome } from "../../core/road/cards/outcome";
import { defineAction } from "../../core/road/cards/perform";
import { set, swap } from "../../core/road/changes/changes";
import { datePhrase, deadline } from "../models/world";
import { daysLeft, LAST_DAY, tragediesBetween } from "../rules";

/** Moves the calendar alone, forwards or back. Day 1 is 1 September. */
export const setDate = defineAction<null, null, { day: number }>({
  id: "setDate",
  game: "toads",
  mode: "public",
  input: { day: whole(1, LAST_DAY + 1) },
  resolve: ({ input }) => ({ title: phrase("TOADS.Deadline.Title"), ...turnCalendar(input.day) }),
});

/** The date and its tragedies are one row, so that neither is applied or undone without the other. */
export function turnCalendar(to: number): Omit<Outcome, "title"> & Required<Pick<Outcome, "lines" | "rows">> {
  const { day, struck, written } = deadline.value;
  const tragedies = tragediesBetween(day, to).filter((tragedy) => !struck[tragedy]);
  const lines = tragedies.map((tragedy) => ({
    text: phrase("TOADS.Deadline.Struck", {
      when: phrase(`TOADS.Tragedy.${tragedy}.label`),
      what: written[tragedy] || phrase(`TOADS.Tragedy.${tragedy}.text`),
    }),
  }));
  const changes = [
    swap(deadline, "day", day, to),
    ...tragedies.map((tragedy) => set(deadline, `struck.${tragedy}`, true)),
  ];
  const rows = [
    { id: "date", text: phrase("TOADS.Deadline.Now", { date: datePhrase(to), days: daysLeft(to) }), changes },
  ];
  if (!tragedies.length) return { lines, rows };
  return {
    lines,
    rows,
    tone: "bad",
    verdict: phrase(tragedies.includes("end") ? "TOADS.Deadline.Ends" : "TOADS.Deadline.Strikes"),
  };
}
