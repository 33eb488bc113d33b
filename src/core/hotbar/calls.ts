import type { Card } from "../cards/card";
import { text } from "../checks";
import { actorAt, itemAt } from "../documents/access";
import type { Options } from "../games";
import { politely, refuse } from "../refusal";

/** What our macros call. */

/** Uses an item by its UUID, with a warning if it has been deleted. */
export function useItem(uuid: string, options: Options = {}): Promise<Card | null> {
  return politely(() => (itemAt(text()(uuid, "uuid")) ?? refuse("DT.Habits.Gone")).use(options));
}

/** Rolls a test for an actor by its UUID, with a warning if it has been deleted. */
export function rollTest(uuid: string, key: string, options: Options = {}): Promise<Card | null> {
  return politely(() => (actorAt(text()(uuid, "uuid")) ?? refuse("DT.Habits.Gone")).rollTest(key, options));
}
