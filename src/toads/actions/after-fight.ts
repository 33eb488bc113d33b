import { nameOf } from "../../core/foundry/access";
import { listOf, text } from "../../core/foundry/checks";
import { gameOf } from "../../core/foundry/games";
import { idOf } from "../../core/foundry/ids";
import { phrase } from "../../core/foundry/text";
import type { Card } from "../../core/road/cards/card";
import type { Offer } from "../../core/road/cards/outcome";
import { defineAction } from "../../core/road/cards/perform";
import { creaturesAt, isCreature, type Creature, type ListedWound } from "../models/creature";
import { isToad } from "../models/toad";
import { recoveryFor } from "../rules";
import { oddsText } from "./pool";
import { gettingUp, woundName } from "./wounds";

/** `toads` also lists any boss that was down. */
export const recovery = defineAction<null, null, { fight: string; toads: string[] }>({
  id: "afterFight",
  game: "toads",
  mode: "public",
  input: { fight: text(), toads: listOf(text()) },
  affects: ({ input }) => creaturesAt(input.toads),

  resolve: ({ input }) => ({
    title: phrase("TOADS.Mend.AfterFight"),
    lines: [{ text: phrase("TOADS.Mend.AfterFightHint") }],
    rows: creaturesAt(input.toads)
      .filter((toad) => getsUp(input.fight, toad))
      .flatMap(gettingUp),
  }),

  offers: ({ input }) =>
    creaturesAt(input.toads).flatMap((toad) =>
      woundsFrom(input.fight, toad).flatMap((wound) => freeRecovery(toad, wound)),
    ),
});

/** As a fight ends, stands up whoever was down and offers a toad's new wounds their free Recover. A GM calls it. */
export async function afterFight(combat: string, combatants: Actor.Implementation[]): Promise<Card | null> {
  const toads = combatants
    .filter(isCreature)
    .filter((each) => !each.system.isDead && (getsUp(combat, each) || woundsFrom(combat, each).length))
    .map(({ uuid }) => uuid);
  return toads.length ? recovery({ fight: combat, toads, cardId: idOf("afterFight", combat) }) : null;
}

/** Whoever is down in another fight stays down until that one ends. */
function getsUp(combat: string, { system }: Creature): boolean {
  return system.down && [combat, ""].includes(system.fight);
}

function woundsFrom(combat: string, actor: Creature): ListedWound[] {
  return isToad(actor) ? actor.system.woundList.filter((wound) => wound.fight === combat && !wound.circled) : [];
}

function freeRecovery(actor: Creature, wound: ListedWound): Offer[] {
  const { system } = actor;
  if (system.isDead || recoveryFor(wound, wound.fight, system.fight) !== "free") return [];
  const odds = oddsText(system.pool("recover"), wound.value);
  const label = phrase("TOADS.Mend.Offer", { name: nameOf(actor), wound: woundName(wound), odds });
  const run: Offer["run"] = ({ event }) => gameOf(actor)?.clickTest(event, actor, "recover", { wound: wound.id });
  return [{ id: idOf(actor.uuid, wound.id), label, actor, starts: "recover", run }];
}
