import { sumOf, type Part, type Sum } from "./sum";

export type Place = "body" | "shield" | "hand";

/** Something worn or wielded. */
export interface Piece {
  place: Place;
  hands: number;
}

const HANDS = 2;

function handsUsed(pieces: readonly Piece[]): number {
  return pieces.reduce((total, piece) => total + piece.hands, 0);
}

/** Ruling: a dropped item equips itself if its place is free. Fists take no place. */
export function isPlaceFree(piece: Piece, equipped: readonly Piece[]): boolean {
  const takesRoom = ({ place, hands }: Piece): boolean => place !== "hand" || hands > 0;
  return !takesRoom(piece) || !equipped.some((other) => other.place === piece.place && takesRoom(other));
}

/**
 * What must be put away to equip a piece: the armour or shield in its place, or the other weapons if hands run out.
 * Ruling: a shield is never put away for a weapon; too few hands is a warning only.
 */
export function displacedBy<Held extends Piece>(piece: Piece, equipped: readonly Held[]): Held[] {
  const rivals = equipped.filter((other) => other.place === piece.place);
  if (piece.place !== "hand") return rivals;
  const fits = piece.hands === 0 || !lacksHands([piece, ...equipped]);
  return fits ? [] : rivals.filter((other) => other.hands > 0);
}

export function lacksHands(equipped: readonly Piece[]): boolean {
  return handsUsed(equipped) > HANDS;
}

/** Ruling: snails are the sum of what is worn and in hand. No effect makes anyone faster than carrying nothing. */
export function snailsCarried(carried: readonly Part[], effects: number): Sum {
  const load = sumOf(carried).value;
  return sumOf([...carried, { source: "effects", value: Math.max(effects, -load) }]);
}
