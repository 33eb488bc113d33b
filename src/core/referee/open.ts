import { refuse } from "../refusal";
import type { WindowShape } from "../sheets/shapes";

/** Opens a journal or an adventure from its compendium. */
export async function openEntry(uuid: string): Promise<void> {
  const entry = (await fromUuid(uuid)) as { sheet: WindowShape } | null;
  if (!entry) refuse("DT.Create.NotInPack", { name: uuid });
  await entry.sheet.render({ force: true });
}
