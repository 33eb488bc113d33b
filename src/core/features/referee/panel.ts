import type { Tone } from "../../road/cards/outcome";
import type { Button } from "../../windows/button";

/** Every word here is already translated. */

export interface Chip {
  text: string;
  /** Shown on hover and on focus. */
  hint?: string;
  /** A Font Awesome name. */
  icon?: string;
  tone?: Tone;
}

/** It is told which members are ticked on the screen. */
export type Command = Button<Actor.Implementation[]>;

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
