import { packUuid } from "../core/ids";
import type { Kit } from "../core/referee/kits";
import { phrase, signed } from "../core/text";
import { party } from "./actions/new-day";
import { aModifier } from "./actions/test";
import { ATTRIBUTES } from "./rules";

export const dogsKit: Kit = {
  id: "dogs",
  rules: packUuid("rules", "JournalEntry", "guild-dogs"),
  adventure: packUuid("adventures", "Adventure", "the-morning-is-overdue"),
  tests: {
    keys: ATTRIBUTES,
    label: (attribute) => phrase(`DOGS.Source.${attribute}`),
    difficulty: {
      option: "modifier",
      check: aModifier,
      words: (value) => phrase("DOGS.Referee.Modifier", { value: signed(value) }),
    },
  },
  party,
  characters: async () => (await import("./creation/dog-maker")).dogMaker,
  builder: () => import("./creation/dog-builder"),
  opponents: async () => (await import("./creation/npc-maker")).npcMaker,
  panel: async () => (await import("./apps/referee-panel")).dogsPanel,
  links: { price: async (words) => (await import("./apps/price-link")).priceLink(words) },
};
