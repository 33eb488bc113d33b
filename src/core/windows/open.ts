import { refuse } from "../foundry/refusal";
import { sheetOf } from "./shapes";

export async function openSheet(document: { sheet: unknown } | null | undefined): Promise<void> {
  if (document) await sheetOf(document).render({ force: true });
}

/** Opens a journal or an adventure from its compendium. */
export async function openEntry(uuid: string): Promise<void> {
  const entry = await fromUuid(uuid);
  await openSheet(entry && "sheet" in entry ? entry : refuse("DT.Create.NotInPack", { name: uuid }));
}
