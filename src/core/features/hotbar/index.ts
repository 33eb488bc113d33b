import { actorAt, itemAt } from "../../foundry/access";
import { itemType } from "../../foundry/games";
import { hooks } from "../../foundry/hooks";
import { SYSTEM_ID } from "../../foundry/system";
import type { Feature } from "../../road/feature";
import { assignItem, assignTest } from "./macros";

/** The type of a dragged test. Its data also has `actor`, a UUID, and `key`. */
export const TEST_DRAG = `${SYSTEM_ID}.test`;

type Dropped = Partial<Record<"type" | "uuid" | "actor" | "key", string>>;

/** Foundry makes its own macro unless this returns false at once. */
function dropOnHotbar(_bar: unknown, { type, uuid = "", actor = "", key = "" }: Dropped, slot: number): boolean {
  const item = type === "Item" ? itemAt(uuid) : null;
  const usable = item?.parent && itemType(item)?.use ? item : null;
  const tester = type === TEST_DRAG ? actorAt(actor) : null;
  if (usable) void assignItem(usable, slot);
  if (tester) void assignTest(tester, key, slot);
  return !usable && !tester;
}

export const hotbar: Feature = {
  init() {
    hooks.on("hotbarDrop", dropOnHotbar);
  },
};
