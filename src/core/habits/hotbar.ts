import type { Card } from "../cards/card";
import { text } from "../checks";
import { actorAt, itemAt, nameOf } from "../documents/access";
import { itemType, type Options } from "../games";
import { kitTesting } from "../referee/kits";
import { politely, refuse } from "../refusal";
import { SYSTEM_ID } from "../system";
import { t } from "../text";

/** The type of a dragged test. Its data also has `actor`, a UUID, and `key`. */
export const TEST_DRAG = `${SYSTEM_ID}.test`;

type Dropped = Partial<Record<"type" | "uuid" | "actor" | "key", string>>;

interface MacroData {
  name: string;
  img: string | null | undefined;
  command: string;
}

/** A command holds UUIDs and keys, never a name, so it outlives a rename and no name can run as code. */
function call(verb: string, ...parameters: string[]): string {
  return `await game.system.api.${verb}(${parameters.map((each) => JSON.stringify(each)).join(", ")});`;
}

function macroFor({ type, uuid = "", actor: actorUuid = "", key = "" }: Dropped): MacroData | null {
  const item = type === "Item" ? itemAt(uuid) : null;
  if (item?.parent && itemType(item)?.use) return { name: item.name, img: item.img, command: call("useItem", uuid) };

  const actor = type === TEST_DRAG ? actorAt(actorUuid) : null;
  const test = kitTesting(key)?.tests.label(key);
  if (!actor || !test) return null;
  const name = t("DT.Habits.TestMacro", { name: nameOf(actor), test });
  return { name, img: actor.img, command: call("rollTest", actorUuid, key) };
}

async function assign(data: MacroData, slot: number): Promise<void> {
  const made = game.macros.find(({ command, isOwner }) => isOwner && command === data.command);
  const macro = made ?? (await Macro.create({ ...data, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Foundry makes its own macro unless this returns false at once. */
export function dropOnHotbar(_bar: unknown, dropped: Dropped, slot: number): boolean {
  const data = macroFor(dropped);
  if (data) void assign(data, slot);
  return !data;
}

/** Uses an item by its UUID, with a warning if it has been deleted. */
export function useItem(uuid: string, options: Options = {}): Promise<Card | null> {
  return politely(() => (itemAt(text()(uuid, "uuid")) ?? refuse("DT.Habits.Gone")).use(options));
}

/** Rolls a test for an actor by its UUID, with a warning if it has been deleted. */
export function rollTest(uuid: string, key: string, options: Options = {}): Promise<Card | null> {
  return politely(() => (actorAt(text()(uuid, "uuid")) ?? refuse("DT.Habits.Gone")).rollTest(key, options));
}
