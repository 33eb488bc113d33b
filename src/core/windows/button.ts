import { say, type Phrase } from "../foundry/text";

/** A button that a card, the tracker or the referee screen works out as it draws. `Click` is what pressing it tells. */
export interface Button<Click> {
  id: string;
  /** A string is already translated. */
  label: Phrase | string;
  hint?: string;
  /** A Font Awesome name, such as `skull`. */
  icon?: string;
  pressed?: boolean;
  run(click: Click): unknown;
}

/** What a template reads of it. */
export function buttonView({ id, label, hint, icon, pressed }: Button<never>): object {
  return { id, label: say(label), hint, icon, pressed };
}
