/** One row of a game's table of who may act. It lists the states that stand in the way, so an empty row bars nobody. */
export interface Bars<State extends string = string> {
  actor?: readonly State[];
  target?: readonly State[];
  /** The item is wielded or worn, so there must be one left. */
  usesItem?: true;
  /** The party's stash may act, or be its target. It is no creature, so it is barred from all else. */
  forStash?: true;
}
