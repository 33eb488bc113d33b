import type { Update } from "../../foundry/access";
import type { Data } from "../../foundry/data";
import { endTurn, move, reopenTurn, skipTo, uncountedTurns, type Round } from "../../rules/turn-order";
import { stateOf, supposing, type CombatState, type Standing, type StoredCombatant } from "./model";
import { paceOf, rulesOf } from "./rules";
import { currentState, fitted } from "./state";

/** Each way in which a combat can change, worked out and not yet saved. */

export interface Move {
  state: CombatState;
  /** The combat as it will be, where that differs in its round or its marks. */
  then?: Standing;
  direction?: 1 | -1;
  leaving?: StoredCombatant[];
  /** The turns that this ends, for the game's timers. */
  ended?: { id: string; turns: number[] }[];
  /** More for the same write. */
  also?: Update;
}

/** Brings a combat into line after any change. */
export function tidy(combat: Combat.Implementation, leaving: StoredCombatant[] = []): Move {
  return { state: currentState(combat), leaving };
}

/** The order that follows from some changed marks, to be saved with the update that stores them. */
export function remark(combat: Combat.Implementation, marks: Data, also: Update): Move {
  const then = supposing(combat, { marks });
  return { state: currentState(then), then, also };
}

export function moveOnto(combat: Combat.Implementation, id: string, onto: string): Move {
  const state = currentState(combat);
  return { state: { ...state, ...move(state, paceOf(combat), id, onto) } };
}

export function reorder(combat: Combat.Implementation, combatants: StoredCombatant[]): Move {
  const state = currentState(combat);
  const ids = new Set([...combatants.map(({ id }) => id), ...state.order]);
  return { state: { ...state, order: [...ids].filter((id) => combat.combatants.has(id)) } };
}

export function giveTurn(combat: Combat.Implementation, id: string): Move {
  return forward(combat, skipTo(currentState(combat), paceOf(combat), id));
}

export function nextTurn(combat: Combat.Implementation): Move {
  const state = currentState(combat);
  // A turn that the table has not been shown yet must not be ended.
  if (state.acting !== stateOf(combat).acting) return { state };
  if (!state.acting) return nextRound(combat);
  const next = endTurn(state, paceOf(combat));
  return forward(combat, next, !next.acting && !rulesOf(combat)?.recaps);
}

export function nextRound(combat: Combat.Implementation): Move {
  return forward(combat, skipTo(currentState(combat), paceOf(combat), ""), true);
}

export function previousTurn(combat: Combat.Implementation): Move {
  const state = currentState(combat);
  const reopened = reopenTurn(state, paceOf(combat));
  return reopened ? { state: { ...state, ...reopened }, direction: -1 } : previousRound(combat);
}

/** Goes back to the last turn of the round before. */
export function previousRound(combat: Combat.Implementation): Move {
  const then = supposing(combat, { round: Math.max(combat.round - 1, 0) });
  const state = fitted(then, currentState(combat), true);
  const over = skipTo(state, paceOf(then), "");
  return { state: { ...state, ...reopenTurn(over, paceOf(then)) }, then, direction: -1 };
}

/** Moves on, to the next round if `closes`. */
function forward(combat: Combat.Implementation, round: Round, closes = false): Move {
  const state = { ...currentState(combat), ...round };
  const ended = [...new Set(combat.started ? state.done : [])].flatMap((id) => {
    const turns = uncountedTurns(state, state.round, id, state.counted[id]);
    return turns.length ? { id, turns } : [];
  });
  state.counted = { ...state.counted, ...Object.fromEntries(ended.map(({ id, turns }) => [id, turns.at(-1)])) };
  const then = closes ? supposing(combat, { round: combat.round + 1 }) : combat;
  return { state: closes ? fitted(then, state, true) : state, then, direction: 1, ended };
}
