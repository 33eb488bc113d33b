/** Whose turn it is, for either game. Fighters are ids; a game says only what sorts them. */

/** Sorts like a word in a dictionary: lowest first, and the first difference decides. */
export type SortKey = readonly number[];

export interface Round {
  /** Everyone, as the game and the GM have placed them. */
  order: string[];
  /** The turns that are over, in the order they ended. A fighter with two turns appears twice. */
  done: string[];
  /** Empty before the first turn and after the last. */
  acting: string;
}

export interface Pace {
  goesFirst(id: string): boolean;
  turnsOwed(id: string): number;
  isPassedOver(id: string): boolean;
  /** Whoever has acted in the round's first turn; blank if nobody has. */
  opener: string;
}

export function compareKeys(a: SortKey, b: SortKey): number {
  return a.map((part, index) => part - (b[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
}

/** Sorts the `unplaced` in among the others, who stay where they are, since the GM may have put them there. */
export function place(
  placed: readonly string[],
  unplaced: readonly string[],
  keyOf: (id: string) => SortKey,
): string[] {
  const compare = (a: string, b: string): number => compareKeys(keyOf(a), keyOf(b));
  const queue = unplaced.toSorted(compare);
  const merged = placed.flatMap((id) => {
    const behind = queue.findIndex((other) => compare(other, id) >= 0);
    return [...queue.splice(0, behind < 0 ? queue.length : behind), id];
  });
  return [...merged, ...queue];
}

export function turnsTaken(round: Round, id: string): number {
  return turnsOf(round, id).length;
}

/** Until someone has acted in a round, or its first turn has ended, anyone may still be put ahead of it. */
function fixed({ done, acting }: Round, { opener }: Pace): string[] {
  return (done.length ? [...done, acting] : [opener]).filter(Boolean);
}

/** The order as the table sees it: those who have acted, then those yet to act. */
export function lineUp(round: Round, pace: Pace): string[] {
  const present = new Set(round.order);
  const early = round.order.filter((id) => pace.goesFirst(id));
  return [...new Set([...fixed(round, pace), ...early, ...round.order])].filter((id) => present.has(id));
}

/** Our ruling: in mid-round, only those yet to act can be reordered. */
export function movable(round: Round, pace: Pace): string[] {
  const placed = new Set(fixed(round, pace));
  return round.order.filter((id) => !placed.has(id) && !pace.goesFirst(id));
}

/** Puts a fighter in another's place, or as near to it as those who cannot move allow. */
export function move(round: Round, pace: Pace, id: string, onto: string): Round {
  const free = movable(round, pace);
  if (!free.includes(id)) return round;
  const index = round.order.indexOf(free.includes(onto) ? onto : (free[0] ?? id));
  return { ...round, order: round.order.filter((each) => each !== id).toSpliced(index, 0, id) };
}

/** Gives the turn to whoever should have it. A fighter who falls in their own turn keeps it until it is ended. */
export function assignTurn(round: Round, pace: Pace): Round {
  const taken = new Set(round.done);
  const acting = lineUp(round, pace).find((id) =>
    id === round.acting ? turnsTaken(round, id) < pace.turnsOwed(id) : !taken.has(id) && !pace.isPassedOver(id),
  );
  return { ...round, acting: acting ?? "" };
}

/** Counts everyone ahead of a fighter as having acted. With nobody named, that is the whole round. */
export function skipTo(round: Round, pace: Pace, acting: string): Round {
  const line = lineUp(round, pace);
  const ahead = line.includes(acting) ? line.slice(0, line.indexOf(acting)) : line;
  return { ...round, acting, done: ahead.flatMap((id) => Array<string>(pace.turnsOwed(id)).fill(id)) };
}

export function endTurn(round: Round, pace: Pace): Round {
  const { acting } = round;
  const again = turnsTaken(round, acting) + 1 < pace.turnsOwed(acting) && !pace.isPassedOver(acting);
  if (again) return { ...round, done: [...skipTo(round, pace, acting).done, ...turnsOf(round, acting), acting] };
  const line = lineUp(round, pace);
  return skipTo(round, pace, line.slice(line.indexOf(acting) + 1).find((id) => !pace.isPassedOver(id)) ?? "");
}

function turnsOf({ done }: Round, id: string): string[] {
  return done.filter((each) => each === id);
}

/** Hands the turn back to whoever had it last. Null at the top of the round. */
export function reopenTurn(round: Round, pace: Pace): Round | null {
  const index = round.done.findLastIndex((id) => round.order.includes(id) && !pace.isPassedOver(id));
  const acting = round.done[index];
  return acting === undefined ? null : { ...round, acting, done: round.done.slice(0, index) };
}

const TURNS_A_ROUND = 10;

/** A number for a fighter's first or second turn of a round, which rises as the fight goes on. */
export function turnNumber(round: number, nth: number): number {
  return round * TURNS_A_ROUND + nth;
}

/** A fighter's ended turns that are later than the last one counted. */
export function uncountedTurns(round: Round, roundNumber: number, id: string, counted = 0): number[] {
  return turnsOf(round, id)
    .map((_, index) => turnNumber(roundNumber, index + 1))
    .filter((turn) => turn > counted);
}
