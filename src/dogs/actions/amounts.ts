import type { Phrase } from "../../core/foundry/text";
import type { RollDice } from "../../core/road/cards/action";
import { facesOf, type AnyRoll } from "../../core/road/cards/dice";
import { amountFrom, writeFormula, type Amount } from "../rules";

/** An amount with no dice in it is not rolled, so its card stays one that a player can undo. */
export async function rollAmount(
  rollDice: RollDice,
  name: string,
  amount: Amount | null,
  label: Phrase,
): Promise<void> {
  if (amount?.dice.length) await rollDice(name, new Roll(writeFormula(amount)), { label });
}

/** Takes only the faces from the card. The dice and the bonus are the item's, and the total is never below 0. */
export function totalOf(amount: Amount | null, roll: AnyRoll | undefined): number {
  return amount ? Math.max(amountFrom(amount, facesOf(roll)), 0) : 0;
}
