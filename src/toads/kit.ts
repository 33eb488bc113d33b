import { packUuid } from "../core/ids";
import type { Kit } from "../core/referee/kits";
import { loadActions } from "./actions/load";
import { party } from "./models/toad";
import { SKILLS } from "./rules";

export const toadsKit: Kit = {
  id: "toads",
  rules: packUuid("rules", "JournalEntry", "gully-toads"),
  adventure: packUuid("adventures", "Adventure", "the-door-under-saltmarrow"),
  testKeys: SKILLS,
  party,
  tests: async () => (await loadActions()).toadsTests,
  characters: async () => (await import("./creation/toad-maker")).toadMaker,
  builder: () => import("./creation/toad-builder"),
  opponents: async () => (await import("./creation/monster-maker")).monsterMaker,
  panel: async () => (await import("./apps/referee-panel")).toadsPanel,
};
