import { same } from "../changes/ledger";
import { write, type Update } from "../documents/access";
import { hooks } from "../hooks";
import {
  compareKeys,
  endTurn,
  lineUp,
  move,
  place,
  reopenTurn,
  settle,
  skipTo,
  uncountedTurns,
} from "../rules/turn-order";
import type { Round, SortKey } from "../rules/turn-order";
import { CONDUCTED, fighterAt, fightersOf, stateOf, type Fight, type Fighter, type FightState } from "./fight";
import { awaitsInitiative, paceOf, rulesOf } from "./rules";

/** What the writer does with a fight. `round`, `turn` and every `initiative` follow from its state, in one write. Load it on demand. */

/** The state with arrivals, departures and changed keys taken in. `opening` starts the round afresh. */
function fitted(fight: Fight, state: FightState, opening: boolean): FightState {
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

function byName(a: Fighter, b: Fighter): number {
  return a.name.localeCompare(b.name, "en", { numeric: true });
}

function settled(fight: Fight, state: FightState): FightState {
  if (!fight.started || awaitsInitiative(fight)) return { ...state, done: [], acting: "" };
  return { ...state, ...settle(state, paceOf(fight)) };
}

/** The state as it should be now, whatever has happened since it was stored. */
function currentState(fight: Fight): FightState {
  const state = stateOf(fight);
  return settled(fight, fitted(fight, state, state.round !== fight.round));
}

function tallies(fight: Fight, leaving: Fighter[]): FightState["tallies"] {
  const rules = rulesOf(fight);
  const fresh = [...fightersOf(fight), ...leaving].map((fighter) => [fighter.id, rules?.tally?.(fight, fighter)]);
  return {
    ...stateOf(fight).tallies,
    ...Object.fromEntries(fresh.filter(([, tally]) => tally)),
  } as FightState["tallies"];
}

interface Saving {
  /** The fight as it will be, where that differs in its round or its marks. */
  then?: Fight;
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

/** Stores marks, by their paths, together with the order that follows from them. */
export function remark(fight: Fight, marks: Update): Promise<void> {
  const system = foundry.utils.expandObject(marks);
  const then = fight.clone({ system }, { keepId: true });
  return save(fight, currentState(then), { then, also: system });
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

/** An unsaved copy in another round, which the rules can be asked about. */
function inRound(fight: Fight, round: number): Fight {
  return fight.clone({ round }, { keepId: true });
}

/** Moves on, to the next round if `closes`, and then tells the game whose turns have ended. */
async function goForward(fight: Fight, round: Round, closes = false): Promise<void> {
  const state = { ...currentState(fight), ...round };
  const ended = [...new Set(fight.started ? state.done : [])].flatMap((id) => {
    const turns = uncountedTurns(state, state.round, id, state.counted[id]);
    return turns.length ? { id, turns } : [];
  });
  state.counted = { ...state.counted, ...Object.fromEntries(ended.map(({ id, turns }) => [id, turns.at(-1)])) };
  const then = closes ? inRound(fight, fight.round + 1) : fight;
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
  const then = inRound(fight, Math.max(fight.round - 1, 0));
  const state = fitted(then, currentState(fight), true);
  const over = skipTo(state, paceOf(then), "");
  return save(fight, { ...state, ...reopenTurn(over, paceOf(then)) }, { then, direction: -1 });
}

export function previousTurn(fight: Fight): Promise<void> {
  const state = currentState(fight);
  const reopened = reopenTurn(state, paceOf(fight));
  return reopened ? save(fight, { ...state, ...reopened }, { direction: -1 }) : previousRound(fight);
}
