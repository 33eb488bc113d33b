import { compareKeys, place, settle, type SortKey } from "../rules/turn-order";
import { byName } from "../text";
import { fightersOf, stateOf, type Fight, type Fighter, type FightState, type Standing } from "./fight";
import { awaitsInitiative, paceOf, rulesOf } from "./rules";

/** How a fight's state follows from its fighters and its game. Load it on demand. */

/** The state with arrivals, departures and changed keys taken in. `opening` starts the round afresh. */
export function fitted(fight: Standing, state: FightState, opening: boolean): FightState {
  const rules = rulesOf(fight);
  const sorts = opening || !fight.started || rules?.sortsAtOnce;
  const known = new Set(state.order);
  const keys = new Map<string, SortKey>();
  for (const fighter of fightersOf(fight)) {
    const kept = sorts ? undefined : state.keys[fighter.id];
    keys.set(fighter.id, kept?.length ? kept : (rules?.sortKey(fight, fighter) ?? []));
  }
  const keyOf = (id: string): SortKey => keys.get(id) ?? [];
  const stays = (id: string): boolean => compareKeys(keyOf(id), state.keys[id] ?? []) === 0;
  const present = state.order.filter((id) => keys.has(id));
  const arrivals = fightersOf(fight)
    .filter(({ id }) => !known.has(id))
    .sort(byName);
  const unplaced = [...present.filter((id) => !stays(id)), ...arrivals.map(({ id }) => id)];
  return {
    ...state,
    ...(opening && { round: fight.round, done: [], acting: "" }),
    order: place(present.filter(stays), unplaced, keyOf),
    keys: { ...state.keys, ...Object.fromEntries(keys) },
  };
}

export function settled(fight: Standing, state: FightState): FightState {
  if (!fight.started || awaitsInitiative(fight)) return { ...state, done: [], acting: "" };
  return { ...state, ...settle(state, paceOf(fight)) };
}

/** The state as it should be now, whatever has happened since it was stored. */
export function currentState(fight: Standing): FightState {
  const state = stateOf(fight);
  return settled(fight, fitted(fight, state, state.round !== fight.round));
}

export function tallies(fight: Fight, leaving: Fighter[]): FightState["tallies"] {
  const rules = rulesOf(fight);
  const fresh = [...fightersOf(fight), ...leaving].map((each) => [each.id, rules?.tally?.(fight, each)] as const);
  return { ...stateOf(fight).tallies, ...Object.fromEntries(fresh.filter(([, tally]) => tally)) };
}
