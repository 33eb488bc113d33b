import { knowledgeOf } from "../../foundry/secrets";
import { byName } from "../../foundry/text";
import { assignTurn, compareKeys, lineUp, place, type SortKey } from "../../rules/turn-order";
import { combatantAt, combatantsOf, stateOf, type CombatState, type Standing, type StoredCombatant } from "./model";
import { awaitsInitiative, paceOf, rulesOf } from "./rules";

/** How a combat's state follows from its combatants and its game. */

/** The state with arrivals, departures and changed keys taken in. `opening` starts the round afresh. */
export function fitted(combat: Standing, state: CombatState, opening: boolean): CombatState {
  const rules = rulesOf(combat);
  const sorts = opening || !combat.started || rules?.sortsAtOnce;
  const known = new Set(state.order);
  const keys = new Map<string, SortKey>();
  for (const combatant of combatantsOf(combat)) {
    const kept = sorts ? undefined : state.keys[combatant.id];
    keys.set(combatant.id, kept?.length ? kept : (rules?.sortKey(combat, combatant) ?? []));
  }
  const keyOf = (id: string): SortKey => keys.get(id) ?? [];
  const stays = (id: string): boolean => compareKeys(keyOf(id), state.keys[id] ?? []) === 0;
  const present = state.order.filter((id) => keys.has(id));
  const arrivals = combatantsOf(combat)
    .filter(({ id }) => !known.has(id))
    .sort(byName);
  const unplaced = [...present.filter((id) => !stays(id)), ...arrivals.map(({ id }) => id)];
  return {
    ...state,
    ...(opening && { round: combat.round, done: [], acting: "" }),
    order: place(present.filter(stays), unplaced, keyOf),
    keys: { ...state.keys, ...Object.fromEntries(keys) },
  };
}

/** The state with the turn given to whoever should have it. Nobody has it before the start, or before initiative. */
export function withActing(combat: Standing, state: CombatState): CombatState {
  if (!combat.started || awaitsInitiative(combat)) return { ...state, done: [], acting: "" };
  return { ...state, ...assignTurn(state, paceOf(combat)) };
}

/** The state as it should be now, whatever has happened since it was stored. */
export function currentState(combat: Standing): CombatState {
  const state = stateOf(combat);
  return withActing(combat, fitted(combat, state, state.round !== combat.round));
}

/** Whose turn it is, as far as this user can tell. A hidden combatant's passes for that of the next one in view. */
export function seemsToAct(combat: Standing): StoredCombatant | undefined {
  const state = stateOf(combat);
  if (!state.acting) return undefined;
  const line = lineUp(state, paceOf(combat));
  const inView = (ids: string[]): StoredCombatant[] =>
    ids.flatMap((id) => combatantAt(combat, id) ?? []).filter((each) => knowledgeOf(each, game.user).present);
  return inView(line.slice(line.indexOf(state.acting)))[0] ?? inView(line).at(-1);
}

export function tallies(combat: Combat.Implementation, leaving: StoredCombatant[]): CombatState["tallies"] {
  const rules = rulesOf(combat);
  const fresh = [...combatantsOf(combat), ...leaving].map((each) => [each.id, rules?.tally?.(combat, each)] as const);
  return { ...stateOf(combat).tallies, ...Object.fromEntries(fresh.filter(([, tally]) => tally)) };
}
