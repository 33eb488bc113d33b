import { same } from "../data";
import { write } from "../documents/access";
import { hooks } from "../hooks";
import { endTurn, lineUp, move, reopenTurn, skipTo, uncountedTurns, type Round } from "../rules/turn-order";
import {
  CONDUCTED,
  fighterAt,
  stateOf,
  supposing,
  type Fight,
  type Fighter,
  type FightState,
  type Standing,
} from "./fight";
import { awaitsInitiative, paceOf, rulesOf } from "./rules";
import { currentState, fitted, settled, tallies } from "./state";

/** What the writer does with a fight. `round`, `turn` and every `initiative` follow from its state, in one write. Load it on demand. */

interface Saving {
  /** The fight as it will be, where that differs in its round or its marks. */
  then?: Standing;
  direction?: 1 | -1;
  leaving?: Fighter[];
  /** More to store below `system`. */
  also?: object;
}

async function save(fight: Fight, next: FightState, saving: Saving = {}): Promise<void> {
  const { then = fight, direction, leaving = [], also } = saving;
  const system = { ...settled(then, next), tallies: tallies(fight, leaving) };
  const line = lineUp(system, paceOf(then));
  const turn = system.acting ? line.indexOf(system.acting) : null;
  const combatants = line.map((_id, index) => ({ _id, initiative: line.length - index }));
  const ranked = combatants.every(({ _id, initiative }) => fighterAt(fight, _id)?.initiative === initiative);
  if (!also && ranked && turn === fight._source.turn && same(system, stateOf(fight))) return;

  const update = { round: system.round, turn, system: { ...system, ...also }, ...(!ranked && { combatants }) };
  const options = { [CONDUCTED]: true, ...(direction && { direction }) };
  if (direction) hooks.callAll(hookFor(fight, system.round), fight, update, options);
  await write(fight, update, options);
}

/** Modules expect the hooks that Foundry's own methods call. */
function hookFor(fight: Fight, round: number): string {
  if (round === fight.round) return "combatTurn";
  return fight.started ? "combatRound" : "combatStart";
}

/** Brings a fight into line after any change. */
export function tidy(fight: Fight, leaving: Fighter[] = []): Promise<void> {
  return save(fight, currentState(fight), { leaving });
}

/** Stores marks, by their keys, together with the order that follows from them. */
export function remark(fight: Fight, marks: Record<string, string>): Promise<void> {
  const then = supposing(fight, { marks });
  return save(fight, currentState(then), { then, also: { marks } });
}

export function moveOnto(fight: Fight, id: string, onto: string): Promise<void> {
  const state = currentState(fight);
  return save(fight, { ...state, ...move(state, paceOf(fight), id, onto) });
}

export function reorder(fight: Fight, fighters: Fighter[]): Promise<void> {
  const state = currentState(fight);
  const order = [...new Set([...fighters.map(({ id }) => id), ...state.order])].filter((id) =>
    fight.combatants.has(id),
  );
  return save(fight, { ...state, order });
}

export function giveTurn(fight: Fight, id: string): Promise<void> {
  return goForward(fight, skipTo(currentState(fight), paceOf(fight), id));
}

/** Moves on, to the next round if `closes`, and then tells the game whose turns have ended. */
async function goForward(fight: Fight, round: Round, closes = false): Promise<void> {
  const state = { ...currentState(fight), ...round };
  const ended = [...new Set(fight.started ? state.done : [])].flatMap((id) => {
    const turns = uncountedTurns(state, state.round, id, state.counted[id]);
    return turns.length ? { id, turns } : [];
  });
  state.counted = { ...state.counted, ...Object.fromEntries(ended.map(({ id, turns }) => [id, turns.at(-1)])) };
  const then = closes ? supposing(fight, { round: fight.round + 1 }) : fight;
  await save(fight, closes ? fitted(then, state, true) : state, { then, direction: 1 });

  const rules = rulesOf(fight);
  for (const { id, turns } of ended) {
    const actor = fighterAt(fight, id)?.actor;
    if (actor) await rules?.turnsEnded?.(fight, actor, turns);
  }
}

export async function rollInitiative(fight: Fight): Promise<void> {
  if (awaitsInitiative(fight)) await rulesOf(fight)?.initiative?.roll(fight);
  await tidy(fight);
}

export function nextRound(fight: Fight): Promise<void> {
  return goForward(fight, skipTo(currentState(fight), paceOf(fight), ""), true);
}

export function nextTurn(fight: Fight): Promise<void> {
  if (fight.started && awaitsInitiative(fight)) return rollInitiative(fight);
  const state = currentState(fight);
  // A turn that the table has not been shown yet must not be ended.
  if (state.acting !== stateOf(fight).acting) return tidy(fight);
  if (!state.acting) return nextRound(fight);
  const next = endTurn(state, paceOf(fight));
  return goForward(fight, next, !next.acting && !rulesOf(fight)?.recaps);
}

/** Goes back to the last turn of the round before. */
export function previousRound(fight: Fight): Promise<void> {
  const then = supposing(fight, { round: Math.max(fight.round - 1, 0) });
  const state = fitted(then, currentState(fight), true);
  const over = skipTo(state, paceOf(then), "");
  return save(fight, { ...state, ...reopenTurn(over, paceOf(then)) }, { then, direction: -1 });
}

export function previousTurn(fight: Fight): Promise<void> {
  const state = currentState(fight);
  const reopened = reopenTurn(state, paceOf(fight));
  return reopened ? save(fight, { ...state, ...reopened }, { direction: -1 }) : previousRound(fight);
}
