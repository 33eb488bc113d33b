import type { Phrase } from "../text";
import type { Played } from "./action";

export type AnyRoll = Roll<Record<string, unknown>> | Roll;

/** What `Cast` notes in a roll's options. */
interface CastOptions extends Roll.Options {
  part?: string;
  label?: Phrase;
}

export function castOptions(roll: AnyRoll): CastOptions {
  return roll.options;
}

export function diceByName(rolls: readonly AnyRoll[]): Played["dice"] {
  return Object.fromEntries(rolls.map((roll) => [castOptions(roll).part ?? "", roll]));
}

/** Every face that a roll shows, in the order thrown. */
export function facesOf(roll: Pick<Roll, "dice"> | undefined): number[] {
  return roll?.dice.flatMap(({ results }) => results.map(({ result }) => result)) ?? [];
}
