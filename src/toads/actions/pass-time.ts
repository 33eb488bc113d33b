import type { Outcome } from "../../core/cards/outcome";
import { defineAction, type Performer } from "../../core/cards/perform";
import { adjust, set } from "../../core/changes/changes";
import { actorOf, flag, listOf, optional, text, whole } from "../../core/checks";
import { phrase } from "../../core/text";
import { CreatureData, creaturesAt, type Creature } from "../models/creature";
import { party } from "../models/toad";
import { datePhrase, deadline } from "../models/world";
import { daysLeft, LAST_DAY, tragediesBetween, type Stay } from "../rules";
import { castStay, span, stayRows } from "./stay";

interface Plan {
  days: number;
  honingIsRest: boolean;
  /** Whether to roll persistent harm. By default, as the GM last left it. */
  festering: boolean;
}

/** A card stores its actors as UUIDs. */
type Input = Plan & { party: string[]; resting: string[]; honing: string[] };

const passDays = defineAction<null, null, Input>({
  id: "downtime",
  game: "toads",
  mode: "public",
  input: {
    days: span,
    party: listOf(text()),
    resting: listOf(text()),
    honing: listOf(text()),
    honingIsRest: flag,
    festering: flag,
  },

  async roll({ input }, cast) {
    for (const actor of everyone(input)) await castStay(actor, stayOf(actor, input), cast);
  },

  resolve({ input, dice }) {
    const calendar = turnCalendar(deadline.value.day + input.days);
    const rows = everyone(input).flatMap((actor) => stayRows(actor, stayOf(actor, input), dice));
    return {
      ...calendar,
      title: phrase("TOADS.Downtime.Title"),
      lines: [{ text: phrase("TOADS.Downtime.Days", { days: input.days }) }, ...calendar.lines],
      rows: [...calendar.rows, ...rows],
    };
  },
});

/** Passes days for the whole party, and for anyone else in `resting` or `honing`. By default all rest and none hone. */
export const downtime: Performer<Plan & { resting: Actor.Implementation[]; honing: Actor.Implementation[] }> = async (
  request = {},
) => {
  const resting = optional(listOf(actorOf(CreatureData)), party())(request.resting, "resting");
  const honing = optional(listOf(actorOf(CreatureData)), [])(request.honing, "honing");
  return passDays({
    ...request,
    festering: request.festering ?? deadline.value.festering,
    party: party().map(({ uuid }) => uuid),
    resting: resting.map(({ uuid }) => uuid),
    honing: honing.map(({ uuid }) => uuid),
  });
};

/** Moves the calendar alone, forwards or back. Day 1 is 1 September. */
export const setDate = defineAction<null, null, { day: number }>({
  id: "setDate",
  game: "toads",
  mode: "public",
  input: { day: whole(1, LAST_DAY + 1) },
  resolve: ({ input }) => ({ title: phrase("TOADS.Deadline.Title"), ...turnCalendar(input.day) }),
});

/** Poison does its work on those who neither rest nor hone, too. */
function everyone(input: Input): Creature[] {
  return creaturesAt([...input.party, ...input.resting, ...input.honing]);
}

function stayOf({ uuid }: Creature, { resting, honing, ...plan }: Input): Stay {
  return { ...plan, rests: resting.includes(uuid), hones: honing.includes(uuid) };
}

/** The date and its tragedies are one row, so that neither is applied or undone without the other. */
function turnCalendar(to: number): Omit<Outcome, "title"> & Required<Pick<Outcome, "lines" | "rows">> {
  const { day, struck, written } = deadline.value;
  const tragedies = tragediesBetween(day, to).filter((tragedy) => !struck[tragedy]);
  const lines = tragedies.map((tragedy) => ({
    text: phrase("TOADS.Deadline.Struck", {
      when: phrase(`TOADS.Tragedy.${tragedy}.label`),
      what: written[tragedy] || phrase(`TOADS.Tragedy.${tragedy}.text`),
    }),
  }));
  const changes = [
    adjust(deadline, "day", to - day, { min: 1 }),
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
