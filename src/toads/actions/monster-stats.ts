import { actorOf, optional } from "../../core/foundry/checks";
import { idOf } from "../../core/foundry/ids";
import { phrase, t } from "../../core/foundry/text";
import type { RolledCall } from "../../core/road/cards/action";
import { facesOf } from "../../core/road/cards/dice";
import { defineAction } from "../../core/road/cards/perform";
import { set } from "../../core/road/changes/changes";
import { openSheet } from "../../core/windows/open";
import { MonsterData, type Monster } from "../models/monster";
import { monsterStats } from "../rules";

function statsOn({ dice }: RolledCall): ReturnType<typeof monsterStats> {
  return monsterStats(dice.stats ? facesOf(dice.stats) : [1, 1]);
}

/** Rolls HD and ML for `actor` or, with none, offers a new monster that has them. */
export const rollMonsterStats = defineAction<Monster | null>({
  id: "rollMonsterStats",
  game: "toads",
  mode: "gm",
  actor: optional(actorOf(MonsterData)),
  roll: (_call, rollDice) => rollDice("stats", new Roll("2d6")),

  resolve(call) {
    const { actor } = call;
    const { hd, morale } = statsOn(call);
    const changes = actor ? [set(actor, "hd", hd), set(actor, "morale", morale)] : [];
    return {
      title: phrase("TOADS.Monster.Random"),
      verdict: phrase("TOADS.Monster.Stats", { hd, morale }),
      rows: actor ? [{ id: "stats", target: actor, text: phrase("TOADS.Monster.Takes"), changes }] : [],
    };
  },

  offers(call) {
    const _id = idOf("monster", call.id);
    if (call.actor) return [];
    const data = { _id, name: t("TYPES.Actor.monster"), type: "monster", system: statsOn(call) };
    const run = async (): Promise<unknown> =>
      openSheet(game.actors.get(_id) ?? (await Actor.create(data, { keepId: true })));
    return [{ id: "create", label: phrase("TOADS.Monster.Create"), actor: null, run }];
  },
});
