import { isObjection } from "../checks";
import { warn } from "../refusal";
import type { Phrase } from "../text";

/** Why a job would not go through, or null if it does. In a window, a wrong argument is something that a user typed. */
export async function objectionTo(job: () => unknown): Promise<Phrase | null> {
  try {
    await job();
    return null;
  } catch (error) {
    if (isObjection(error)) return error.reason;
    throw error;
  }
}

export async function orWarn(job: () => unknown): Promise<void> {
  const objection = await objectionTo(job);
  if (objection) warn(objection);
}
