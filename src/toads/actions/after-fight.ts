import type { Card } from "../../core/cards/card";
import type { Offer } from "../../core/cards/outcome";
import { defineAction } from "../../core/cards/perform";
import { text } from "../../core/checks";
import { nameOf } from "../../core/documents/access";
import { idOf } from "../../core/ids";
import { phrase } from "../../core/text";
import { isCreature, type Creature, type ListedWound } from "../models/creature";
import { isToad } from "../models/toad";
import { recoveryFor } from "../rules";
import { recover } from "./mend";
import { oddsText } from "./pool";
import { gettingUp, woundName } from "./wounds";

const recovery = defineAction<null, null, { fight: string }>({
  id: "afterFight",
  game: "toads",
  mode: "public",
  input: { fight: text() },
  maxTargets: ({ targets }) => Math.max(targets.length, 1),

  resolve: ({ targets }) => ({
    title: phrase("TOADS.Mend.AfterFight"),
    lines: [{ text: phrase("TOADS.Mend.AfterFightHint") }],
    rows: targets.filter(isCreature).flatMap(gettingUp),
  }),

  offers: ({ targets, input }) =>
    targets
      .filter(isToad)
      .flatMap((toad) => woundsFrom(input.fight, toad).flatMap((wound) => freeRecovery(toad, wound))),
});

/** As a fight ends, stands up the toads who were down and offers each new wound its free Recover. A GM calls it. */
export async function afterFight(fight: string, combatants: Actor.Implementation[]): Promise<Card | null> {
  const toads = combatants.filter(isToad).filter(({ system }) => !system.isDead);
  const targets = toads.filter((toad) => toad.system.down || woundsFrom(fight, toad).length);
  return targets.length ? recovery({ fight, targets, cardId: idOf("afterFight", fight) }) : null;
}

function woundsFrom(fight: string, { system }: Creature): ListedWound[] {
  return system.woundList.filter((wound) => wound.fight === fight && !wound.circled);
}

function freeRecovery(actor: Creature, wound: ListedWound): Offer[] {
  const { system } = actor;
  if (system.isDead || recoveryFor(wound, wound.fight, system.fight) !== "free") return [];
  const odds = oddsText(system.pool("recover"), wound.value);
  const label = phrase("TOADS.Mend.Offer", { name: nameOf(actor), wound: woundName(wound), odds });
  return [{ id: idOf(actor.uuid, wound.id), label, actor, run: () => recover({ actor, wound: wound.id }) }];
}
