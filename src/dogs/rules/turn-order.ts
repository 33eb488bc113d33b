/** Our ruling: fewest snails first, with no roll, and a tie goes to the higher DEX. */
export function snailOrder(snails: number, dex: number): [snails: number, slowness: number] {
  return [snails, 0 - dex];
}

/** Our ruling: an effect counts its bearer's turns as they end, but not the one in which it began. */
export function turnsLeft(turns: number, ended: readonly number[], began: number | null): number {
  return Math.max(turns - ended.filter((turn) => turn !== began).length, 0);
}
