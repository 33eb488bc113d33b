import { ledgerAt } from "../../core/changes/ledger";
import { flag, shape, whole } from "../../core/checks";
import { isData } from "../../core/data";
import { fightersOf, markOn, stateOf, type Fight, type Fighter } from "../../core/fights/fight";
import { isCreature, type Creature } from "../models/creature";
import { moraleTriggers, type Losses, type MoraleTrigger } from "../rules/morale";
import { sideOf } from "./sides";

/** Mended wounds are found in the receipts. An undone card leaves none there, so its wound never happened. */
function woundsTaken(fight: Fight, { uuid, system }: Creature): number {
  const steps = ledgerAt(uuid)?.receipts.kept.flatMap((receipt) => (receipt.state === "applied" ? receipt.steps : []));
  const mended = (steps ?? []).flatMap((step) =>
    step.kind === "set" && isData(step.from) && step.from.fight === fight.id ? step.path : [],
  );
  const open = system.woundList.filter((wound) => wound.fight === fight.id).map(({ id }) => `wounds.${id}`);
  return new Set([...mended, ...open]).size;
}

const someLosses = shape<Losses>({ starter: flag, dead: flag, wounds: whole(0, Infinity) });

function remembered(fight: Fight): Record<string, Losses> {
  const tallies = Object.entries(stateOf(fight).tallies);
  return Object.fromEntries(tallies.map(([id, tally]) => [id, someLosses(tally, "tally")]));
}

function hasStarted(fight: Fight, id: string): boolean {
  const tally = stateOf(fight).tallies[id];
  return tally !== undefined && someLosses(tally, "tally").starter;
}

/** The group is the monsters' side. It starts with those who are there when the first initiative is rolled. */
export function lossesOf(fight: Fight, fighter: Fighter): Losses | undefined {
  const { id, actor, isDefeated } = fighter;
  if (!isCreature(actor) || sideOf(fighter) !== "monsters") return undefined;
  const gathering = fight.round <= 1 && !markOn(fight, ["first", 1]);
  return {
    starter: gathering ? fight.combatants.has(id) : hasStarted(fight, id),
    dead: isDefeated || actor.system.isDead,
    wounds: woundsTaken(fight, actor),
  };
}

/** The dead count even after the GM has cleared them from the tracker. */
export function triggersIn(fight: Fight): MoraleTrigger[] {
  const group = remembered(fight);
  for (const fighter of fightersOf(fight)) {
    const losses = lossesOf(fight, fighter);
    if (losses) group[fighter.id] = losses;
  }
  return moraleTriggers(Object.values(group));
}
