import { isData } from "../foundry/data";
import type { Options } from "../foundry/games";
import { MODES } from "../foundry/generation";
import { ArgumentError, warn } from "../foundry/refusal";
import { SYSTEM_ID } from "../foundry/system";
import { labelsOf, t } from "../foundry/text";
import { noteFocus } from "./dom";
import { renderTemplate } from "./templates";

/** One line of the dialog, with its words already translated. With `choices` it is a list to pick from. */
export interface Question {
  name: string;
  label: string;
  type?: "number" | "checkbox" | "text";
  value?: unknown;
  /** Tells a phone whether its keyboard needs a minus sign. The action checks the range. */
  min?: number;
  hint?: string;
  choices?: { value: string | number; label: string }[];
}

interface Dialog {
  /** Whose look it has. */
  game?: string;
  title: string;
  button: string;
  questions: Question[];
}

/** Who sees the card. Left blank, it is the chat's mode, or private for someone hidden. */
export function visibility(): Question {
  const choices = [{ value: "", label: t("DT.Mode.Usual") }, ...choicesOf(MODES, "DT.Mode")];
  return { name: "mode", label: t("DT.Mode.Label"), choices };
}

/** Each value with its label, which is found under a language prefix. */
export function choicesOf(values: readonly string[], prefix: string): NonNullable<Question["choices"]> {
  return Object.entries(labelsOf(values, prefix)).map(([value, label]) => ({ value, label }));
}

export function drawQuestions(asked: Question[]): Promise<string> {
  const questions = asked.map(({ choices, ...question }) => ({
    ...question,
    choices: choices?.map((choice) => ({ ...choice, selected: String(choice.value) === String(question.value) })),
  }));
  return renderTemplate("core/questions", { questions });
}

/**
 * Asks for an action's options and runs it. Blank answers are left out, so that the action's defaults hold.
 * A wrong answer is named, and the dialog comes back as it was filled in.
 */
export async function ask<Result>(dialog: Dialog, run: (options: Options) => Promise<Result>): Promise<Result | null> {
  const returnFocus = noteFocus();
  // Foundry would strip `inputmode` from a string, but takes an element as it is.
  const content = Object.assign(document.createElement("div"), { innerHTML: await drawQuestions(dialog.questions) });
  const answers: unknown = await foundry.applications.api.DialogV2.input({
    classes: [SYSTEM_ID, dialog.game ?? []].flat(),
    window: { title: dialog.title },
    position: { width: 380 },
    content,
    ok: { label: dialog.button },
  });
  returnFocus();
  if (!isData(answers)) return null;
  try {
    return await run(Object.fromEntries(Object.entries(answers).filter(([, value]) => value !== "" && value !== null)));
  } catch (error) {
    if (!(error instanceof ArgumentError)) throw error;
    warn(error.naming(dialog.questions.find(({ name }) => name === error.argument)?.label));
    return ask({ ...dialog, questions: dialog.questions.map((each) => ({ ...each, value: answers[each.name] })) }, run);
  }
}
