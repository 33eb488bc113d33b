import type { Phrase } from "../../core/foundry/text";
import type { RollDice } from "../../core/road/cards/action";
import { facesOf, type AnyRoll } from "../../core/road/cards/dice";
import { amountFrom, hasDice, writeFormula, type Amount } from "../rules";

/** An amount with no dice in it is not rolled, so its card stays one that a player can undo. */
export async function rollAmount(
  rollDice: RollDice,
  name: string,
  amount: Amount | null,
  label: Phrase,
  about?: Actor.Implementation,
): Promise<void> {
  if (amount && hasDice(amount)) await rollDice(name, new Roll(writeFormula(amount)), { label, about });
}

/** What the amount came to. A fraction rounds down. */
export function valueOf(amount: Amount, roll: AnyRoll | undefined): number {
  return amount.formula === undefined ? amountFrom(amount, facesOf(roll)) : Math.floor(roll?.total ?? 0);
}

/** The same, and never below 0. */
export function totalOf(amount: Amount | null, roll: AnyRoll | undefined): number {
  return amount ? Math.max(valueOf(amount, roll), 0) : 0;
}
