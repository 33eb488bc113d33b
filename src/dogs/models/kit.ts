import { isA, type ItemOf } from "../../core/foundry/checks";
import { displacedBy, isPlaceFree, TIERS, type Place } from "../rules";
import { ArmourData } from "./armour";
import { WeaponData } from "./weapon";

/** A weapon, a suit of armour or a shield. */
export type Arms = ItemOf<WeaponData | ArmourData>;

export function isArms(item: Item.Implementation): item is Arms {
  return isA(item, WeaponData, ArmourData);
}

export function equippedArms(items: Iterable<Item.Implementation>): Arms[] {
  return [...items].filter(isArms).filter(({ system }) => system.equipped);
}

/** Ruling: armour never stacks. If a macro has equipped two pieces for one place, the better one counts. */
export function wornOn(place: Place, items: Iterable<Item.Implementation>): ItemOf<ArmourData> | undefined {
  const worth = ({ system }: ItemOf<ArmourData>): number => TIERS[system.protection].ac + system.quality;
  return [...items]
    .filter((item) => isA(item, ArmourData))
    .filter(({ system }) => system.equipped && system.place === place)
    .sort((a, b) => worth(b) - worth(a))[0];
}

export function equipsItself(item: Item.Implementation, equipped: Item.Implementation[]): boolean {
  const pieces = equipped.filter(isArms).map(({ system }) => system);
  return isArms(item) && isPlaceFree(item.system, pieces);
}

export function isCrowdedOut(item: Item.Implementation, others: Item.Implementation[]): boolean {
  const pieces = equippedArms(others).map(({ system }) => system);
  return isArms(item) && item.system.equipped && displacedBy(item.system, pieces).length > 0;
}

/** What its owner must put away to equip an item. */
export function inTheWayOf(item: Arms): Arms[] {
  const others = equippedArms(item.parent?.items ?? []).filter(({ id }) => id !== item.id);
  const displaced = displacedBy(
    item.system,
    others.map(({ system }) => system),
  );
  return others.filter(({ system }) => displaced.includes(system));
}
