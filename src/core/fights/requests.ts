import { oneOf, text } from "../checks";
import { refuse } from "../refusal";
import { move } from "../rules/turn-order";
import { defineRequest } from "../writer/requests";
import {
  currentState,
  lane,
  nextRound,
  nextTurn,
  previousRound,
  previousTurn,
  rollInitiative,
  save,
  tidy,
} from "./conduct";
import { stateOf, type Fight } from "./fight";
import { awaitsInitiative, paceOf } from "./rules";

const STEPS = { nextTurn, previousTurn, nextRound, previousRound, rollInitiative, tidy };
export type Step = keyof typeof STEPS;

/** The fight that a request names. Only a GM can write one, so with none online the request is refused. */
export function fightAt(id: string): Fight {
  if (!game.user.isGM) refuse("DT.Fight.Refusal.NeedsGm");
  return game.combats.get(id) ?? refuse("DT.Fight.Refusal.Over");
}

/** Names the point that a fight has reached, so that two clicks on one turn end one turn. */
function momentOf(fight: Fight): string {
  const { done, acting } = stateOf(fight);
  return [fight.round, done.length, acting].join();
}

export function mayStep(user: User.Implementation, fight: Fight, step: Step): boolean {
  if (user.isGM) return true;
  if (step === "rollInitiative") return !awaitsInitiative(fight);
  const acting = fight.combatants.get(stateOf(fight).acting);
  return step === "nextTurn" && (acting?.testUserPermission(user, "OWNER") ?? false);
}

const requestStep = defineRequest({
  name: "fightStep",
  lane,
  data: { fight: text(), step: oneOf(Object.keys(STEPS) as Step[]), seen: text() },
  async handle({ fight: id, step, seen }, sender): Promise<void> {
    const fight = fightAt(id);
    if (step !== "rollInitiative" && seen !== momentOf(fight)) return;
    if (!mayStep(sender, fight, step)) {
      refuse(awaitsInitiative(fight) ? "DT.Fight.Refusal.GmRolls" : "DT.Fight.Refusal.NotYourTurn");
    }
    await STEPS[step](fight);
  },
});

export function stepFight(fight: Fight, step: Step): Promise<void> {
  return requestStep({ fight: fight.id ?? "", step, seen: momentOf(fight) });
}

export const requestMove = defineRequest({
  name: "fightMove",
  lane,
  data: { fight: text(), fighter: text(), onto: text() },
  async handle({ fight: id, fighter, onto }, sender): Promise<void> {
    if (!sender.isGM) refuse("DT.Refusal.GmOnly");
    const fight = fightAt(id);
    const state = currentState(fight);
    await save(fight, { ...state, ...move(state, paceOf(fight), fighter, onto) });
  },
});
