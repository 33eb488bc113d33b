import { phrase, say, type Phrase, type Slots } from "./text";

/** The rules or a user's rights say no. It is news for the user, not a fault in the code. */
export class Refusal extends Error {
  constructor(readonly reason: Phrase) {
    super(say(reason));
  }
}

export function refuse(key: string, slots?: Slots): never {
  throw new Refusal(phrase(key, slots));
}

/** Notifications are HTML, and the words may hold names that users typed. */
export function warn(words: Phrase): void {
  ui.notifications.warn(foundry.utils.escapeHTML(say(words)));
}

/** Runs a job, and turns a refusal into a notification and `null`. */
export async function politely<Result>(job: () => Result | Promise<Result>): Promise<Result | null> {
  try {
    return await job();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.reason);
    return null;
  }
}
