import type { Card } from "../cards/card";
import { text } from "../checks";
import { actorAt, itemAt } from "../documents/access";
import { itemType, type Options } from "../games";
import { politely, refuse } from "../refusal";
import { SYSTEM_ID } from "../system";

/** The type of a dragged test. Its data also has `actor`, a UUID, and `key`. */
export const TEST_DRAG = `${SYSTEM_ID}.test`;

type Dropped = Partial<Record<"type" | "uuid" | "actor" | "key", string>>;

/** Foundry makes its own macro unless this returns false at once. */
export function dropOnHotbar(_bar: unknown, { type, uuid = "", actor = "", key = "" }: Dropped, slot: number): boolean {
  const item = type === "Item" ? itemAt(uuid) : null;
  const usable = item?.parent && itemType(item)?.use ? item : null;
  const tester = type === TEST_DRAG ? actorAt(actor) : null;
  if (usable) void import("./macros").then(({ assignItem }) => assignItem(usable, slot));
  if (tester) void import("./macros").then(({ assignTest }) => assignTest(tester, key, slot));
  return !usable && !tester;
}

/** Uses an item by its UUID, with a warning if it has been deleted. */
export function useItem(uuid: string, options: Options = {}): Promise<Card | null> {
  return politely(() => (itemAt(text()(uuid, "uuid")) ?? refuse("DT.Habits.Gone")).use(options));
}

/** Rolls a test for an actor by its UUID, with a warning if it has been deleted. */
export function rollTest(uuid: string, key: string, options: Options = {}): Promise<Card | null> {
  return politely(() => (actorAt(text()(uuid, "uuid")) ?? refuse("DT.Habits.Gone")).rollTest(key, options));
}
