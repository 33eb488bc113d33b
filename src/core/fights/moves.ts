import type { Data } from "../data";
import type { Update } from "../documents/access";
import { endTurn, move, reopenTurn, skipTo, uncountedTurns, type Round } from "../rules/turn-order";
import { stateOf, supposing, type Fight, type Fighter, type FightState, type Standing } from "./fight";
import { paceOf, rulesOf } from "./rules";
import { currentState, fitted } from "./state";

/** Each way in which a fight can change, worked out and not yet saved. */

export interface Move {
  state: FightState;
  /** The fight as it will be, where that differs in its round or its marks. */
  then?: Standing;
  direction?: 1 | -1;
  leaving?: Fighter[];
  /** The turns that this ends, for the game's timers. */
  ended?: { id: string; turns: number[] }[];
  /** More for the same write. */
  also?: Update;
}

/** Brings a fight into line after any change. */
export function tidy(fight: Fight, leaving: Fighter[] = []): Move {
  return { state: currentState(fight), leaving };
}

/** The order that follows from some changed marks, to be saved with the update that stores them. */
export function remark(fight: Fight, marks: Data, also: Update): Move {
  const then = supposing(fight, { marks });
  return { state: currentState(then), then, also };
}

export function moveOnto(fight: Fight, id: string, onto: string): Move {
  const state = currentState(fight);
  return { state: { ...state, ...move(state, paceOf(fight), id, onto) } };
}

export function reorder(fight: Fight, fighters: Fighter[]): Move {
  const state = currentState(fight);
  const ids = new Set([...fighters.map(({ id }) => id), ...state.order]);
  return { state: { ...state, order: [...ids].filter((id) => fight.combatants.has(id)) } };
}

export function giveTurn(fight: Fight, id: string): Move {
  return forward(fight, skipTo(currentState(fight), paceOf(fight), id));
}

export function nextTurn(fight: Fight): Move {
  const state = currentState(fight);
  // A turn that the table has not been shown yet must not be ended.
  if (state.acting !== stateOf(fight).acting) return { state };
  if (!state.acting) return nextRound(fight);
  const next = endTurn(state, paceOf(fight));
  return forward(fight, next, !next.acting && !rulesOf(fight)?.recaps);
}

export function nextRound(fight: Fight): Move {
  return forward(fight, skipTo(currentState(fight), paceOf(fight), ""), true);
}

export function previousTurn(fight: Fight): Move {
  const state = currentState(fight);
  const reopened = reopenTurn(state, paceOf(fight));
  return reopened ? { state: { ...state, ...reopened }, direction: -1 } : previousRound(fight);
}

/** Goes back to the last turn of the round before. */
export function previousRound(fight: Fight): Move {
  const then = supposing(fight, { round: Math.max(fight.round - 1, 0) });
  const state = fitted(then, currentState(fight), true);
  const over = skipTo(state, paceOf(then), "");
  return { state: { ...state, ...reopenTurn(over, paceOf(then)) }, then, direction: -1 };
}

/** Moves on, to the next round if `closes`. */
function forward(fight: Fight, round: Round, closes = false): Move {
  const state = { ...currentState(fight), ...round };
  const ended = [...new Set(fight.started ? state.done : [])].flatMap((id) => {
    const turns = uncountedTurns(state, state.round, id, state.counted[id]);
    return turns.length ? { id, turns } : [];
  });
  state.counted = { ...state.counted, ...Object.fromEntries(ended.map(({ id, turns }) => [id, turns.at(-1)])) };
  const then = closes ? supposing(fight, { round: fight.round + 1 }) : fight;
  return { state: closes ? fitted(then, state, true) : state, then, direction: 1, ended };
}
