import { defineAction } from "../../core/cards/perform";
import { oneOf } from "../../core/checks";
import { phrase } from "../../core/text";
import { aCreature } from "../models/creature";
import { ATTRIBUTES } from "../rules";
import { aModifier, castTest, testOutcome } from "./d20-test";

export const dogTest = defineAction({
  id: "dogTest",
  game: "dogs",
  actor: aCreature,
  input: { attribute: oneOf(ATTRIBUTES), modifier: aModifier },
  roll: ({ actor, input }, cast) => castTest({ actor, ...input }, cast),
  resolve: (played) =>
    testOutcome(phrase("DOGS.Test.Title", { attribute: phrase(`DOGS.Attribute.${played.input.attribute}`) }), played),
});
