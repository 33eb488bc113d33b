import { oneOf, text } from "../../foundry/checks";
import { refuse, requireGm } from "../../foundry/refusal";
import { defineRequest } from "../../road/writer/requests";
import { combatantAt, combatAt, stateOf } from "./model";
import { moveOnto, nextRound, nextTurn, previousRound, previousTurn } from "./moves";
import { awaitsInitiative, rulesOf } from "./rules";
import { updateCombat } from "./update";

export const COMBAT_LANE = "combat";

const MOVES = { nextTurn, previousTurn, nextRound, previousRound };
const STEPS = ["nextTurn", "previousTurn", "nextRound", "previousRound", "rollInitiative"] as const;
export type Step = (typeof STEPS)[number];

/** With no GM online a request runs on the player's own client, which may not write a combat. */
export function writableCombat(id: string): Combat.Implementation {
  return game.user.isGM ? combatAt(id) : refuse("DT.Fight.Refusal.NeedsGm");
}

/** Names the point that a combat has reached, so that two clicks on one turn end one turn. */
function momentOf(combat: Combat.Implementation): string {
  const { done, acting } = stateOf(combat);
  return [combat.round, done.length, acting].join();
}

export function mayStep(user: User.Implementation, combat: Combat.Implementation, step: Step): boolean {
  if (user.isGM) return true;
  if (step === "rollInitiative") return !awaitsInitiative(combat);
  const acting = combatantAt(combat, stateOf(combat).acting);
  return step === "nextTurn" && (acting?.testUserPermission(user, "OWNER") ?? false);
}

export const requestStep = defineRequest({
  name: "fightStep",
  lane: COMBAT_LANE,
  data: { fight: text(), step: oneOf(STEPS), seen: text() },
  async handle({ fight: id, step, seen }, sender): Promise<void> {
    const combat = writableCombat(id);
    if (step !== "rollInitiative" && seen !== momentOf(combat)) return;
    if (!mayStep(sender, combat, step)) {
      refuse(awaitsInitiative(combat) ? "DT.Fight.Refusal.GmRolls" : "DT.Fight.Refusal.NotYourTurn");
    }
    const turnsBegin = step === "nextTurn" && combat.started && awaitsInitiative(combat);
    if (step === "rollInitiative" || turnsBegin) await rollInitiative(combat);
    else await updateCombat(combat, () => MOVES[step](combat));
  },
});

async function rollInitiative(combat: Combat.Implementation): Promise<void> {
  if (awaitsInitiative(combat)) await rulesOf(combat)?.initiative?.roll(combat);
}

export function stepCombat(combat: Combat.Implementation, step: Step): Promise<void> {
  return requestStep({ fight: combat.id ?? "", step, seen: momentOf(combat) });
}

export const requestMove = defineRequest({
  name: "fightMove",
  lane: COMBAT_LANE,
  data: { fight: text(), fighter: text(), onto: text() },
  async handle({ fight: id, fighter: combatant, onto }, sender): Promise<void> {
    requireGm(sender);
    const combat = combatAt(id);
    await updateCombat(combat, () => moveOnto(combat, combatant, onto));
  },
});
