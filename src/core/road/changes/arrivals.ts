import { isData } from "../../foundry/data";
import { itemType } from "../../foundry/games";
import { Refusal } from "../../foundry/refusal";
import type { Draft } from "./draft";

declare module "../../foundry/games" {
  interface ItemType {
    /** Whether it is equipped in a place that these other items have taken. */
    isCrowdedOut?(item: Item.Implementation, others: Item.Implementation[]): boolean;
  }
}

/**
 * An item that comes back by an undo, or comes late, meets what its owner has by now.
 * It is refused if it is unwanted, and stowed if its place is taken.
 */
export function admitArrivals(draft: Draft): void {
  const { actor } = draft.ledger;
  const arriving = draft.pending(true).filter((path) => path.startsWith("Item."));
  if (!actor || !arriving.length) return;
  const leaving = draft.pending(false);
  const staying = actor.items.filter(({ id }) => !leaving.includes(`Item.${id ?? ""}`));
  for (const path of arriving) {
    const data = draft.get(path);
    if (!isData(data)) continue;
    const copy: object = structuredClone(data);
    const item = new CONFIG.Item.documentClass(
      { ...copy, name: String(data.name), type: String(data.type) },
      { parent: actor },
    );
    // It may be taking the place of its double.
    const objection = !leaving.length && itemType(item)?.unwanted?.(item, actor);
    if (objection) throw new Refusal(objection);
    if (itemType(item)?.isCrowdedOut?.(item, staying) && isData(data.system))
      draft.put(path, { ...data, system: { ...data.system, equipped: false } });
  }
}
