import { nameOf } from "../../foundry/access";
import { testNamed } from "../../foundry/games";
import { t } from "../../foundry/text";

interface MacroData {
  name: string;
  img: string | null | undefined;
  command: string;
}

/** A command holds UUIDs and keys, never a name, so it outlives a rename and no name can run as code. */
function call(verb: string, ...parameters: string[]): string {
  return `await game.system.api.${verb}(${parameters.map((each) => JSON.stringify(each)).join(", ")});`;
}

async function assign(data: MacroData, slot: number): Promise<void> {
  const made = game.macros.find(({ command, isOwner }) => isOwner && command === data.command);
  const macro = made ?? (await Macro.create({ ...data, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function assignItem({ name, img, uuid }: Item.Implementation, slot: number): Promise<void> {
  return assign({ name, img, command: call("useItem", uuid) }, slot);
}

export async function assignTest(actor: Actor.Implementation, test: string, slot: number): Promise<void> {
  const { definition, key } = testNamed(test);
  const name = t("DT.Habits.TestMacro", { name: nameOf(actor), test: definition.tests.label(key) });
  await assign({ name, img: actor.img, command: call("rollTest", actor.uuid, key) }, slot);
}
