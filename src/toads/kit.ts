import { packUuid } from "../core/ids";
import type { Kit } from "../core/referee/kits";
import { phrase } from "../core/text";
import { typedThreshold } from "./actions/pool";
import { party } from "./models/toad";
import { SKILLS } from "./rules";

export const toadsKit: Kit = {
  id: "toads",
  rules: packUuid("rules", "JournalEntry", "gully-toads"),
  adventure: packUuid("adventures", "Adventure", "the-door-under-saltmarrow"),
  tests: {
    keys: SKILLS,
    label: (skill) => phrase(`TOADS.Skill.${skill}.label`),
    difficulty: {
      option: "threshold",
      check: typedThreshold,
      words: (value) => phrase("TOADS.Referee.Threshold", { value }),
    },
  },
  party,
  characters: async () => (await import("./creation/toad-maker")).toadMaker,
  builder: () => import("./creation/toad-builder"),
  opponents: async () => (await import("./creation/monster-maker")).monsterMaker,
  panel: async () => (await import("./apps/referee-panel")).toadsPanel,
};
