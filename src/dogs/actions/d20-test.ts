import { optional, whole } from "../../core/foundry/checks";
import { refuse } from "../../core/foundry/refusal";
import { knowledgeOf } from "../../core/foundry/secrets";
import { phrase, type Phrase } from "../../core/foundry/text";
import type { RolledCall, RollDice } from "../../core/road/cards/action";
import type { Outcome } from "../../core/road/cards/outcome";
import { DogTestRoll, type TestOptions } from "../dice/test-roll";
import { boostsOf } from "../models/boosts";
import type { Creature } from "../models/creature";
import { explain } from "../models/explain";
import { sumOf, writeFormula, type Attribute, type Part } from "../rules";
import { valueOf } from "./amounts";

/** What every action that rolls a d20 under a score shares. */

export const aModifier = optional(whole(-99, 99), 0);

export function testRollOf(dice: RolledCall["dice"]): DogTestRoll {
  return dice.test instanceof DogTestRoll ? dice.test : refuse("DT.Refusal.Edited");
}

/** Rolls a d20 against a score that is already known, as a reroll does. */
export function rollD20(options: TestOptions, rollDice: RollDice): Promise<DogTestRoll> {
  return rollDice("test", DogTestRoll.under(options), { label: phrase("DOGS.Test.Roll") });
}

interface Test {
  actor: Creature;
  attribute: Attribute;
  modifier: number;
  harmless?: true;
}

/** Rolls the d20, and then the dice by which effects move its score. */
export async function rollSkillTest({ actor, attribute, modifier, harmless }: Test, rollDice: RollDice): Promise<void> {
  const base = actor.system.scoreFor(attribute, modifier);
  const roll = await rollD20({ score: base.value, harmless }, rollDice);
  const moves: Part[] = [];
  for (const [index, { label: name, amount }] of boostsOf(actor, "test").entries()) {
    const dice = await rollDice(`effect${index}`, new Roll(writeFormula(amount)), {
      label: phrase("DOGS.Name", { name }),
    });
    moves.push({ source: "effects", name, value: valueOf(amount, dice) });
  }
  const { value, parts } = sumOf([...base.parts, ...moves]);
  Object.assign(roll.options, { score: value, parts });
}

/** With no `actor`, the score is one that the referee typed for all to see. */
export function testOutcome(
  title: Phrase,
  { actor, dice }: Pick<RolledCall<Creature | null>, "actor" | "dice">,
): Outcome {
  const secret = actor !== null && !knowledgeOf(actor).numbers;
  const { success, total = 0, options } = testRollOf(dice);
  const { score, parts = [] } = options;
  const reasons = parts.length > 1 ? [{ text: explain("DOGS.Test.Score", { value: score, parts }), secret }] : [];
  return {
    title,
    verdict: phrase(success ? "DOGS.Test.Success" : "DOGS.Test.Failure"),
    tone: success ? "good" : "bad",
    lines: [{ text: phrase(success ? "DOGS.Test.Under" : "DOGS.Test.NotUnder", { total, score }), secret }, ...reasons],
  };
}
