import { same } from "../data";
import { below, write } from "../documents/access";
import { hooks } from "../hooks";
import { lineUp } from "../rules/turn-order";
import { inLane } from "../writer/lanes";
import { CONDUCTED, fighterAt, stateOf, type Fight } from "./fight";
import type { Move } from "./moves";
import { paceOf, rulesOf } from "./rules";
import { settled, tallies } from "./state";
import * as moves from "./moves";

export type Moves = typeof moves;

/** Steps and cards both write fights, each from its own lane, so the writes have a third. */
const WRITE_LANE = "fightWrites";

/** Saves one move, decided on the fight as the last write left it, and tells the game whose turns have ended. */
export async function conduct(fight: Fight, decide: (moves: Moves) => Move): Promise<void> {
  const ended = await inLane(WRITE_LANE, async () => {
    const move = decide(moves);
    await save(fight, move);
    return move.ended ?? [];
  });
  for (const { id, turns } of ended) {
    const actor = fighterAt(fight, id)?.actor;
    if (actor) await rulesOf(fight)?.turnsEnded?.(fight, actor, turns);
  }
}

/** `round`, `turn` and every `initiative` follow from the state, and go in the same write. */
async function save(fight: Fight, { state, then = fight, direction, leaving = [], also }: Move): Promise<void> {
  const system = { ...settled(then, state), tallies: tallies(fight, leaving) };
  const line = lineUp(system, paceOf(then));
  const turn = system.acting ? line.indexOf(system.acting) : null;
  const combatants = line.map((_id, index) => ({ _id, initiative: line.length - index }));
  const ranked = combatants.every(({ _id, initiative }) => fighterAt(fight, _id)?.initiative === initiative);
  if (!also && ranked && turn === fight._source.turn && same(system, stateOf(fight))) return;

  const update = { round: system.round, turn, ...below("system", system), ...(!ranked && { combatants }), ...also };
  const options = { [CONDUCTED]: true, ...(direction && { direction }) };
  if (direction) hooks.callAll(hookFor(fight, system.round), fight, update, options);
  await write(fight, update, options);
}

/** Modules expect the hooks that Foundry's own methods call. */
function hookFor(fight: Fight, round: number): string {
  if (round === fight.round) return "combatTurn";
  return fight.started ? "combatRound" : "combatStart";
}
