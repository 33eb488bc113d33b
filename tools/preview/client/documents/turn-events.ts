import type { Data } from "../../shared/data";
import { track } from "../core/activity";
import { Hooks } from "../core/hooks";
import { game } from "../core/state";
import { complain } from "../core/strict";
import type { Combat } from "./combat";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export function turnState(combat: Combat): TurnState {
  return {
    round: combat.round,
    turn: combat.turn,
    combatantId: combat.combatant?.id ?? null,
    tokenId: combat.combatant?.tokenId ?? null,
  };
}

export function noteTurn(combat: Combat, { turnEvents }: Data): void {
  const [from, to] = [combat.current, turnState(combat)];
  if (JSON.stringify(from) === JSON.stringify(to)) return;
  [combat.previous, combat.current] = [from, to];
  if (turnEvents === false || !combat.started) return;
  const events = game.user.isActiveGM ? runTurnEvents(combat, from, to) : Promise.resolve();
  void track(events.catch(complain).then(() => Hooks.callAll("combatTurnChange", combat, from, to)));
}

/** Events follow the order as a line: going back fires none, and those jumped over get theirs as skipped. */
async function runTurnEvents(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const isForward = to.round > from.round || (to.round === from.round && (to.turn ?? -1) >= (from.turn ?? -1));
  if (!isForward || (to.round === from.round && to.combatantId === from.combatantId)) return;
  const leaving = from.round > 0 && combat.combatants.get(from.combatantId);
  const { turns } = combat;
  if (leaving) await combat._onEndTurn(leaving, { round: from.round, turn: from.turn, skipped: false });
  for (let round = from.round; round <= to.round; round++) {
    if (round > from.round) await combat._onStartRound({ round, skipped: round < to.round });
    const first = round === from.round ? (from.turn ?? -1) + 1 : 0;
    const end = round === to.round ? (to.turn ?? 0) : turns.length;
    for (const [offset, combatant] of (round > 0 ? turns.slice(first, end) : []).entries()) {
      await combat._onStartTurn(combatant, { round, turn: first + offset, skipped: true });
      await combat._onEndTurn(combatant, { round, turn: first + offset, skipped: true });
    }
    if (round > 0 && round < to.round) await combat._onEndRound({ round, skipped: round > from.round });
  }
  const arriving = combat.combatants.get(to.combatantId);
  if (arriving) await combat._onStartTurn(arriving, { round: to.round, turn: to.turn, skipped: false });
}
