/** Every face that a roll shows, in the order thrown. */
export function facesOf(roll: Pick<Roll, "dice">): number[] {
  return roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
}
