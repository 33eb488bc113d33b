import type { Options } from "../foundry/games";
import { ask } from "./ask";

/** A click or a key. With Shift, it asks for options before it rolls. */
export type Click = MouseEvent | KeyboardEvent;

/**
 * Asks for options, starting from those that a plain click would have used. What the dialog does not ask stays as given.
 * So do the terms of a blind roll, which its roller may neither see nor change.
 */
export function askFrom<Result>(
  given: Options,
  dialog: Parameters<typeof ask>[0],
  run: (options: Options) => Promise<Result>,
): Promise<Result | null> {
  const questions = dialog.questions
    .filter(({ name }) => given.mode !== "blind" || !(name in given))
    .map((question) => ({ ...question, value: given[question.name] ?? question.value }));
  const kept = Object.entries(given).filter(([name]) => !questions.some((question) => question.name === name));
  return ask({ ...dialog, questions }, (answers) => run({ ...Object.fromEntries(kept), ...answers }));
}
