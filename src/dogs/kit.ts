import { packUuid } from "../core/ids";
import type { Kit } from "../core/referee/kits";
import { loadActions } from "./actions/load";
import { party } from "./models/party";
import { ATTRIBUTES } from "./rules";

export const dogsKit: Kit = {
  id: "dogs",
  rules: packUuid("rules", "JournalEntry", "guild-dogs"),
  adventure: packUuid("adventures", "Adventure", "the-morning-is-overdue"),
  testKeys: ATTRIBUTES,
  party,
  tests: async () => (await loadActions()).dogsTests,
  characters: async () => (await import("./creation/dog-maker")).dogMaker,
  builder: () => import("./creation/dog-builder"),
  opponents: async () => (await import("./creation/npc-maker")).npcMaker,
  panel: async () => (await import("./apps/referee-panel")).dogsPanel,
  links: { price: async (words) => (await import("./apps/price-link")).priceLink(words) },
};
