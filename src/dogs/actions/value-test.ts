import { optional, text, whole } from "../../core/foundry/checks";
import { phrase } from "../../core/foundry/text";
import { defineAction } from "../../core/road/cards/perform";
import { rollD20, testOutcome } from "./d20-test";

/** The referee tests anything at all, such as a rope or a rumour, against a value typed on the spot. */
export const valueTest = defineAction({
  id: "valueTest",
  game: "dogs",
  input: { value: whole(0, 99), label: optional(text(), "") },
  roll: ({ input }, rollDice) => rollD20({ score: input.value }, rollDice),
  resolve: ({ input, dice }) =>
    testOutcome(input.label ? phrase("DOGS.Name", { name: input.label }) : phrase("DOGS.Test.Typed"), {
      actor: null,
      dice,
    }),
});
