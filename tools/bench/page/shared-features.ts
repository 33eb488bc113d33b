import { click, drawn, find, heard, onRow, onScreen, onTracker } from "./controls";
import { carried } from "./documents";
import type { Feature, Features } from "./features";
import { api, host } from "./host";
import { confirming } from "./windows";
import { fightOf, lead, newFight, viewedFight, type Game } from "./world";

const STAT_LINES = "Walking fungus HD 2 ML 7 threshold 7\nGuard, level 2, AC 14, HP 11, medium, sword";

function creation(game: Game, kind: string): Feature {
  return {
    call: () => ["createCharacter", game],
    macro: `random-${kind}`,
    async button() {
      const { element } = await drawn(() => api("openBuilder", game));
      await heard("renderApplicationV2", () => click(find(element, "[data-action=shuffle]")));
      return find(element, "[data-action=create]");
    },
    played: true,
  };
}

function equipping(type: "toad" | "dog", slug: string): Feature {
  return {
    hook: "renderApplicationV2",
    button: () => onRow(lead(type), carried(lead(type), slug), "toggleEquipped"),
    played: true,
  };
}

function stepping(game: Game, step: "nextTurn" | "nextRound", action: string): Feature {
  return {
    async prepare() {
      const fight = await newFight(game);
      // The first step of a round of Gully Toads rolls initiative.
      host.preview.queueDice(game === "toads" ? [6] : []);
      if (game === "toads") await fight.nextTurn();
    },
    hook: "renderCombatTracker",
    deed: () => viewedFight()[step](),
    button: () => onTracker(`[data-action=${action}]`),
  };
}

export const SHARED_FEATURES: Features = {
  give: { call: () => ["giveItem", carried(lead("dog"), "rope"), lead("npc")] },
  discard: {
    prepare: () =>
      lead("dog").createEmbeddedDocuments("Item", [{ name: "Rag", type: "possession", system: { slug: "rag" } }]),
    button: () => onRow(lead("dog"), carried(lead("dog"), "rag"), "deleteItem"),
    played: true,
  },
  leftCombat: { prepare: () => newFight("dogs"), button: () => onTracker("[data-action=fighterRemove]") },
  "equip, toad": equipping("toad", "doppelhander"),
  "equip, dog": equipping("dog", "shield"),
  "createCharacter, toad": creation("toads", "toad"),
  "createCharacter, dog": creation("dogs", "dog"),
  createOpponents: {
    call: () => ["createOpponents", "toads"],
    macro: "random-monster",
    button: () => onScreen("toads", "[data-command=opponent]"),
  },
  "createOpponents, stat lines": { call: () => ["importStatLines", STAT_LINES], macro: "three-guards" },
  welcome: { button: () => confirming("welcome", "[data-action=choose]:not([data-game])") },
  addToFight: {
    prepare: () => fightOf("dogs"),
    call: () => ["addToFight", { actor: lead("npc") }],
    button: () => confirming("copies options"),
  },
  "nextTurn, toads": stepping("toads", "nextTurn", "fightOn"),
  "nextRound, toads": stepping("toads", "nextRound", "fightSkip"),
  "nextTurn, dogs": stepping("dogs", "nextTurn", "fightOn"),
  "nextRound, dogs": stepping("dogs", "nextRound", "fightSkip"),
  leftovers: {
    async prepare() {
      await fightOf("dogs");
      await api("addToFight", { actor: lead("npc") });
    },
    deed: () => viewedFight().delete(),
  },
};
