import { below, updateDocument } from "../../foundry/access";
import { same } from "../../foundry/data";
import { hooks } from "../../foundry/hooks";
import { inLane } from "../../road/writer/lanes";
import { lineUp } from "../../rules/turn-order";
import { BY_WRITER, combatantAt, stateOf } from "./model";
import type { Move } from "./moves";
import { paceOf, rulesOf } from "./rules";
import { tallies, withActing } from "./state";

/** Steps and cards both write combats, each from its own lane, so the writes have a third. */
const WRITE_LANE = "combatUpdates";

/** Saves one move, decided on the combat as the last write left it, and tells the game whose turns have ended. */
export async function updateCombat(combat: Combat.Implementation, decide: () => Move): Promise<void> {
  const ended = await inLane(WRITE_LANE, async () => {
    const move = decide();
    await save(combat, move);
    return move.ended ?? [];
  });
  for (const { id, turns } of ended) {
    const actor = combatantAt(combat, id)?.actor;
    if (actor) await rulesOf(combat)?.turnsEnded?.(combat, actor, turns);
  }
}

/** `round`, `turn` and every `initiative` follow from the state, and go in the same write. */
async function save(
  combat: Combat.Implementation,
  { state, then = combat, direction, leaving = [], also }: Move,
): Promise<void> {
  const system = { ...withActing(then, state), tallies: tallies(combat, leaving) };
  const line = lineUp(system, paceOf(then));
  const turn = system.acting ? line.indexOf(system.acting) : null;
  const combatants = line.map((_id, index) => ({ _id, initiative: line.length - index }));
  const ranked = combatants.every(({ _id, initiative }) => combatantAt(combat, _id)?.initiative === initiative);
  if (!also && ranked && turn === combat._source.turn && same(system, stateOf(combat))) return;

  const update = { round: system.round, turn, ...below("system", system), ...(!ranked && { combatants }), ...also };
  const options = { [BY_WRITER]: true, ...(direction && { direction }) };
  if (direction) hooks.callAll(hookFor(combat, system.round), combat, update, options);
  await updateDocument(combat, update, options);
}

/** Modules expect the hooks that Foundry's own methods call. */
function hookFor(combat: Combat.Implementation, round: number): string {
  if (round === combat.round) return "combatTurn";
  return combat.started ? "combatRound" : "combatStart";
}
