import type { Phrase } from "../../foundry/text";
import type { Change } from "../changes/changes";

export type Tone = "good" | "mixed" | "bad";

/** What an action's dice come to. */
export interface Outcome {
  title: Phrase;
  /** The result in a word or two, shown large. */
  verdict?: Phrase;
  tone?: Tone;
  lines?: Line[];
  rows?: Row[];
}

export interface Line {
  text: Phrase;
  /** Shown to GMs alone: a monster's AC, HP or threshold. */
  secret?: boolean;
}

/**
 * - `cost`: spent before anything else and without approval. If it cannot be paid, the card is void.
 * - `now`: applied at once.
 * - `click`: waits for one click, by an owner of the acting actor or of the target.
 * - `gm`: waits for a GM.
 */
export type Timing = "cost" | "now" | "click" | "gm";

/** Changes that stand or fall together. With none, the row only reports, as a miss does. */
export interface Row {
  /** The same whenever the card is resolved again, and unique on it. */
  id: string;
  target?: Actor.Implementation | null;
  text: Phrase;
  tone?: Tone;
  changes?: Change[];
  /** By default `now`. */
  timing?: Timing;
  /** Buttons for the target's owner. The one picked comes back to `resolve` in `choices`, under the row's id. */
  options?: { value: string; label: Phrase }[];
  /** What reactions look for, such as `physical`. */
  tags?: string[];
}

/** A row as its card keeps it, to be shown. Its changes are never stored: the writer works them out again. */
export interface StoredRow {
  id: string;
  target: string;
  name: string;
  text: Phrase;
  tone: string;
  timing: Timing;
  options: { value: string; label: Phrase }[];
  tags: string[];
  holders: string[];
}

export interface StoredOutcome {
  title: Phrase;
  verdict: Phrase | null;
  tone: string;
  lines: Line[];
  rows: StoredRow[];
}

/** A button that starts another action. Offers are worked out for each viewer, and never stored. */
export interface Offer {
  id: string;
  label: Phrase;
  /** Its owners see the button. With null, only GMs do. */
  actor: Actor.Implementation | null;
  /** Good once for this actor, until the answering card is undone. Hand `answers` on to the action. */
  once?: boolean;
  run(click: { answers: string | null; event: MouseEvent }): unknown;
}
