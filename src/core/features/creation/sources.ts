import { isItem } from "../../foundry/access";
import { filled } from "../../foundry/checks";
import { packUuid } from "../../foundry/ids";
import { refuse } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import { byName } from "../../foundry/text";
import { pickFrom, type Die } from "../../rules/chance";
import { LONGEST_NAME } from "../../rules/stat-line";
import type { ActorData } from "./makers";

/** Where new actors get their dice, names and kit. */

export const die: Die = (faces) => Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces);

export const aName = filled(LONGEST_NAME);

/** A line from one of our tables. One that is not `taken` is preferred. */
export async function drawLine(pack: string, slug: string, taken: string[] = []): Promise<string> {
  const table: unknown = await fromUuid(packUuid(pack, "RollTable", slug));
  if (!(table instanceof RollTable)) refuse("DT.Create.NotInPack", { name: slug });
  const lines = table.results.map(({ name }) => name);
  const fresh = lines.filter((line) => !taken.includes(line));
  return pickFrom(fresh.length ? fresh : lines, die);
}

export function drawName(pack: string, slug: string): Promise<string> {
  const taken = game.actors.map(({ name }) => name);
  return drawLine(pack, slug, taken);
}

export async function packItem(pack: string, slug: string): Promise<Item.Implementation> {
  const item: unknown = await fromUuid(packUuid(pack, "Item", slug));
  return isItem(item) ? item : refuse("DT.Create.NotInPack", { name: slug });
}

export async function packItems(pack: string): Promise<Item.Implementation[]> {
  const entries: unknown[] = (await game.packs.get(`${SYSTEM_ID}.${pack}`)?.getDocuments()) ?? [];
  return entries.filter(isItem).sort(byName);
}

/** An actor that is never saved, from which to read what some choices come to. */
export function trialOf(data: ActorData): Actor.Implementation {
  return new CONFIG.Actor.documentClass(structuredClone(data));
}
