import { actorAt, itemAt } from "../documents/access";
import { itemType } from "../games";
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
