import type { Click } from "../../windows/ask-from";
import type { Button } from "../../windows/button";
import type { StoredCombatant } from "./model";

/** What a game shows on the tracker. */

/** A fact on the tracker, in words already translated. */
export interface Note {
  text: string;
  hint?: string;
  /** A Font Awesome name, such as `skull`. */
  icon?: string;
  img?: string | null;
  alarm?: boolean;
}

/** What a game shows on a combatant's row, for this viewer. */
export interface CombatantView {
  /** Neighbouring rows with the same heading share it. */
  heading?: string;
  /** For a game whose headings do not tell the sides apart. */
  side?: "friend" | "foe";
  /** Why the combatant stands where they do. */
  badge?: Note;
  notes: Note[];
  /** One of these is pressed. */
  choices?: Button<Click>[];
  buttons?: Button<Click>[];
}

/** What a game shows above the rows. */
export interface CombatView {
  steps?: { label: string; current: boolean }[];
  lines: Note[];
  buttons?: Button<Click>[];
}

export interface Views {
  combatView(combat: Combat.Implementation): CombatView;
  combatantView(combat: Combat.Implementation, combatant: StoredCombatant): CombatantView;
}
