import { actorAt, itemAt } from "../../foundry/access";
import { text } from "../../foundry/checks";
import type { Options } from "../../foundry/games";
import { refuse, warnIfRefused } from "../../foundry/refusal";
import type { Card } from "../../road/cards/card";
import { claimGesture } from "../../windows/gestures";

/** What our macros call. Every call acts, but a double click or a held key on the hotbar makes only one. */

/** Uses an item by its UUID, with a warning if it has been deleted. */
export function useItem(uuid: string, options: Options = {}): Promise<Card | null> {
  claimGesture();
  return warnIfRefused(() => (itemAt(text()(uuid, "uuid")) ?? refuse("DT.Habits.Gone")).use(options));
}

/** Rolls a test for an actor by its UUID, with a warning if it has been deleted. */
export function rollTest(uuid: string, key: string, options: Options = {}): Promise<Card | null> {
  claimGesture();
  return warnIfRefused(() => (actorAt(text()(uuid, "uuid")) ?? refuse("DT.Habits.Gone")).rollTest(key, options));
}
