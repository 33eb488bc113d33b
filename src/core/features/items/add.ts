import { embed, isItem } from "../../foundry/access";
import { gameOf } from "../../foundry/games";
import { warn } from "../../foundry/refusal";
import { phrase } from "../../foundry/text";
import { copiesOf } from "./copies";

/** Copies items to the end of an actor's list in one write. */
export async function addItems(actor: Actor.Implementation, items: Item.Implementation[]): Promise<unknown> {
  const foreign = items.filter((item) => gameOf(item) && gameOf(item) !== gameOf(actor));
  if (foreign.length) warn(phrase("DT.Refusal.OtherGame", { name: foreign.map(({ name }) => name) }));
  const copies = copiesOf(
    items.filter((item) => !foreign.includes(item)),
    actor.items.contents,
  );
  return copies.length ? embed(actor, "Item", copies) : [];
}

export async function addFolder(actor: Actor.Implementation, folder: Folder.Implementation): Promise<unknown> {
  const found: unknown[] = await Promise.all(uuidsIn(folder).map((uuid) => fromUuid(uuid)));
  return addItems(actor, found.filter(isItem));
}

/** In a compendium, a folder's contents are only index entries. */
function uuidsIn(folder: Folder.Implementation): string[] {
  const contents: { uuid: string }[] = folder.contents;
  const siblings = folder.pack ? (game.packs.get(folder.pack)?.folders.contents ?? []) : game.folders.contents;
  const below = siblings.filter((other) => other._source.folder === folder.id);
  return [...contents.map(({ uuid }) => uuid), ...below.flatMap(uuidsIn)];
}
