/** The data for a copy of an item at the end of an actor's list. */
export function copyFor(actor: Actor.Implementation, item: Item.Implementation, system: object = {}): object {
  const data: { system: object } = item.toObject();
  const sort = Math.max(0, ...actor.items.map((owned) => owned.sort)) + CONST.SORT_INTEGER_DENSITY;
  return { ...data, folder: null, sort, system: { ...data.system, ...system } };
}
