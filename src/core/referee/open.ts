import { refuse } from "../refusal";
import { openSheet } from "../sheets/actor-sheet";

/** Opens a journal or an adventure from its compendium. */
export async function openEntry(uuid: string): Promise<void> {
  const entry = (await fromUuid(uuid)) as { sheet: unknown } | null;
  await openSheet(entry ?? refuse("DT.Create.NotInPack", { name: uuid }));
}
