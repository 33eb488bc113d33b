import { defineTests } from "../../core/features/referee/tests";
import { phrase } from "../../core/foundry/text";
import { SKILLS } from "../rules";
import { skillName, typedThreshold } from "./pool";

export const toadsTests = defineTests({
  game: "toads",
  action: "testSkill",
  keys: SKILLS,
  label: skillName,
  difficulty: {
    option: "threshold",
    check: typedThreshold,
    words: (value) => phrase("TOADS.Referee.Threshold", { value }),
  },
});
