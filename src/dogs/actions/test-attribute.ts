import { oneOf } from "../../core/foundry/checks";
import { phrase } from "../../core/foundry/text";
import { defineAction } from "../../core/road/cards/perform";
import { aCreature } from "../models/creature";
import { ATTRIBUTES } from "../rules";
import { aModifier, rollSkillTest, testOutcome } from "./d20-test";

export const dogTest = defineAction({
  id: "dogTest",
  game: "dogs",
  actor: aCreature,
  input: { attribute: oneOf(ATTRIBUTES), modifier: aModifier },
  roll: ({ actor, input }, rollDice) => rollSkillTest({ actor, ...input }, rollDice),
  resolve: (call) =>
    testOutcome(phrase("DOGS.Test.Title", { attribute: phrase(`DOGS.Attribute.${call.input.attribute}`) }), call),
});
