import { defineTests } from "../../core/features/referee/tests";
import { phrase, signed } from "../../core/foundry/text";
import { ATTRIBUTES } from "../rules";
import { aModifier } from "./d20-test";

export const dogsTests = defineTests({
  game: "dogs",
  action: "dogTest",
  keys: ATTRIBUTES,
  label: (attribute) => phrase(`DOGS.Source.${attribute}`),
  difficulty: {
    option: "modifier",
    check: aModifier,
    words: (value) => phrase("DOGS.Referee.Modifier", { value: signed(value) }),
  },
});
