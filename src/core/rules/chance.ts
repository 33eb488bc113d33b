/** Throws one die. Rules that need many throws are handed this in place of faces. */
export type Die = (faces: number) => number;

export function throwDice(count: number, faces: number, die: Die): number[] {
  return Array.from({ length: count }, () => die(faces));
}

export function total(faces: readonly number[]): number {
  return faces.reduce((sum, face) => sum + face, 0);
}

/** Draws without putting back, so drawing them all is a shuffle. */
export function drawFrom<Entry>(entries: readonly Entry[], count: number, die: Die): Entry[] {
  const left = [...entries];
  return Array.from({ length: Math.min(count, left.length) }, () => left.splice(die(left.length) - 1, 1)).flat();
}

export function pickFrom<Entry>(entries: readonly Entry[], die: Die): Entry {
  const [entry] = drawFrom(entries, 1, die);
  if (entry === undefined) throw new RangeError("There is nothing to pick from");
  return entry;
}
