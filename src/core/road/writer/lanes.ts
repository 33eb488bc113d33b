import { isWriter } from "./election";

/** The lane in which cards are applied, and all else that reads an actor in order to write it. */
export const CARD_LANE = "cards";

const tails = new Map<string, Promise<unknown>>();

/** Runs the jobs of one lane one at a time. A job may wait for another lane, never for its own. */
export function inLane<Result>(lane: string, job: () => Result | Promise<Result>): Promise<Result> {
  const result = (tails.get(lane) ?? Promise.resolve()).then(job);
  // The failure belongs to whoever asked; the lane goes on.
  tails.set(lane, Promise.allSettled([result]));
  return result;
}

/**
 * For follow-ups to an event that every client hears: only the writer runs the job.
 * With no GM online, the user who caused the event does.
 */
export async function onWriter(lane: string, causedBy: string, job: () => unknown): Promise<void> {
  if (game.users.activeGM ? await isWriter() : causedBy === game.userId) await inLane(lane, job);
}
