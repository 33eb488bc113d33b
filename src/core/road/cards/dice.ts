import type { Phrase } from "../../foundry/text";

export type AnyRoll = Roll<Record<string, unknown>> | Roll;

/** What `RollDice` notes in a roll's options. */
interface PartOptions extends Roll.Options {
  part?: string;
  label?: Phrase;
  secret?: boolean;
}

export function partOptions(roll: AnyRoll): PartOptions {
  return roll.options;
}

export function diceByName(rolls: readonly AnyRoll[]): Record<string, AnyRoll | undefined> {
  return Object.fromEntries(rolls.map((roll) => [partOptions(roll).part ?? "", roll]));
}

/** Every face that a roll shows, in the order thrown. */
export function facesOf(roll: Pick<Roll, "dice"> | undefined): number[] {
  return roll?.dice.flatMap(({ results }) => results.map(({ result }) => result)) ?? [];
}
