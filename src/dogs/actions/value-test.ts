import { defineAction } from "../../core/cards/perform";
import { optional, text, whole } from "../../core/checks";
import { phrase } from "../../core/text";
import { castD20, testOutcome } from "./d20-test";

/** The referee tests anything at all, such as a rope or a rumour, against a value typed on the spot. */
export const valueTest = defineAction({
  id: "valueTest",
  game: "dogs",
  input: { value: whole(0, 99), label: optional(text(), "") },
  roll: ({ input }, cast) => castD20({ score: input.value }, cast),
  resolve: ({ input, dice }) =>
    testOutcome(input.label ? phrase("DOGS.Name", { name: input.label }) : phrase("DOGS.Test.Typed"), {
      actor: null,
      dice,
    }),
});
