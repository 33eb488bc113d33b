import type { Tone } from "../../road/cards/outcome";

/** Every word here is already translated. */

export interface Chip {
  text: string;
  /** Shown on hover and on focus. */
  hint?: string;
  /** A Font Awesome name. */
  icon?: string;
  tone?: Tone;
}

export interface Command {
  id: string;
  label: string;
  icon: string;
  /** `chosen` are the members who are ticked on the screen. */
  run(chosen: Actor.Implementation[]): unknown;
}

/** One character at a glance. */
export interface Member {
  summary: Chip[];
  meter?: { value: number; max: number; text: string };
  /** Places that fill up, as wounds do. */
  slots?: { text: string; label: string; circled?: boolean }[];
  chips: Chip[];
  commands: Command[];
}

/** A game's half of the referee screen. */
export interface RefereePanel {
  /** How things stand for the whole party. */
  status(): string;
  member(actor: Actor.Implementation): Member;
  commands(): { title: string; commands: Command[] }[];
  /** The field for a test's difficulty, and words to suggest in it. */
  difficulty(): { label: string; suggestions: { value: string; label: string }[] };
}

export function command(id: string, label: string, icon: string, run: Command["run"]): Command {
  return { id, label, icon, run };
}

declare module "../../foundry/games" {
  interface Game {
    panel: RefereePanel;
  }
}
