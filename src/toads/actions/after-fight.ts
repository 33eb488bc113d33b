import type { Card } from "../../core/cards/card";
import type { Offer } from "../../core/cards/outcome";
import { defineAction } from "../../core/cards/perform";
import { listOf, text } from "../../core/checks";
import { nameOf } from "../../core/documents/access";
import { idOf } from "../../core/ids";
import { phrase } from "../../core/text";
import { creaturesAt, isCreature, type Creature, type ListedWound } from "../models/creature";
import { isToad } from "../models/toad";
import { recoveryFor } from "../rules";
import { oddsText } from "./pool";
import { recover } from "./recover";
import { gettingUp, woundName } from "./wounds";

/** `toads` also lists any boss that was down. */
const recovery = defineAction<null, null, { fight: string; toads: string[] }>({
  id: "afterFight",
  game: "toads",
  mode: "public",
  input: { fight: text(), toads: listOf(text()) },

  resolve: ({ input }) => ({
    title: phrase("TOADS.Mend.AfterFight"),
    lines: [{ text: phrase("TOADS.Mend.AfterFightHint") }],
    rows: creaturesAt(input.toads).flatMap(gettingUp),
  }),

  offers: ({ input }) =>
    creaturesAt(input.toads).flatMap((toad) =>
      woundsFrom(input.fight, toad).flatMap((wound) => freeRecovery(toad, wound)),
    ),
});

/** As a fight ends, stands up whoever was down and offers a toad's new wounds their free Recover. A GM calls it. */
export async function afterFight(fight: string, combatants: Actor.Implementation[]): Promise<Card | null> {
  const toads = combatants
    .filter(isCreature)
    .filter((each) => !each.system.isDead && (each.system.down || woundsFrom(fight, each).length))
    .map(({ uuid }) => uuid);
  return toads.length ? recovery({ fight, toads, cardId: idOf("afterFight", fight) }) : null;
}

function woundsFrom(fight: string, actor: Creature): ListedWound[] {
  return isToad(actor) ? actor.system.woundList.filter((wound) => wound.fight === fight && !wound.circled) : [];
}

function freeRecovery(actor: Creature, wound: ListedWound): Offer[] {
  const { system } = actor;
  if (system.isDead || recoveryFor(wound, wound.fight, system.fight) !== "free") return [];
  const odds = oddsText(system.pool("recover"), wound.value);
  const label = phrase("TOADS.Mend.Offer", { name: nameOf(actor), wound: woundName(wound), odds });
  return [{ id: idOf(actor.uuid, wound.id), label, actor, run: () => recover({ actor, wound: wound.id }) }];
}
