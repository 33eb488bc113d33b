import { oneOf, text } from "../checks";
import { refuse, requireGm } from "../refusal";
import { defineRequest } from "../writer/requests";
import { fightAt, fighterAt, stateOf, type Fight } from "./fight";
import { awaitsInitiative, rulesOf } from "./rules";

export const FIGHT_LANE = "fights";

const STEPS = ["nextTurn", "previousTurn", "nextRound", "previousRound", "rollInitiative"] as const;
export type Step = (typeof STEPS)[number];

/** With no GM online a request runs on the player's own client, which may not write a fight. */
export function writableFight(id: string): Fight {
  return game.user.isGM ? fightAt(id) : refuse("DT.Fight.Refusal.NeedsGm");
}

/** Names the point that a fight has reached, so that two clicks on one turn end one turn. */
function momentOf(fight: Fight): string {
  const { done, acting } = stateOf(fight);
  return [fight.round, done.length, acting].join();
}

export function mayStep(user: User.Implementation, fight: Fight, step: Step): boolean {
  if (user.isGM) return true;
  if (step === "rollInitiative") return !awaitsInitiative(fight);
  const acting = fighterAt(fight, stateOf(fight).acting);
  return step === "nextTurn" && (acting?.testUserPermission(user, "OWNER") ?? false);
}

const requestStep = defineRequest({
  name: "fightStep",
  lane: FIGHT_LANE,
  data: { fight: text(), step: oneOf(STEPS), seen: text() },
  async handle({ fight: id, step, seen }, sender): Promise<void> {
    const fight = writableFight(id);
    if (step !== "rollInitiative" && seen !== momentOf(fight)) return;
    if (!mayStep(sender, fight, step)) {
      refuse(awaitsInitiative(fight) ? "DT.Fight.Refusal.GmRolls" : "DT.Fight.Refusal.NotYourTurn");
    }
    const turnsBegin = step === "nextTurn" && fight.started && awaitsInitiative(fight);
    if (step === "rollInitiative" || turnsBegin) await rollInitiative(fight);
    else await (await import("./conduct")).conduct(fight, (moves) => moves[step](fight));
  },
});

async function rollInitiative(fight: Fight): Promise<void> {
  if (awaitsInitiative(fight)) await rulesOf(fight)?.initiative?.roll(fight);
}

export function stepFight(fight: Fight, step: Step): Promise<void> {
  return requestStep({ fight: fight.id ?? "", step, seen: momentOf(fight) });
}

export const requestMove = defineRequest({
  name: "fightMove",
  lane: FIGHT_LANE,
  data: { fight: text(), fighter: text(), onto: text() },
  async handle({ fight: id, fighter, onto }, sender): Promise<void> {
    requireGm(sender);
    const fight = fightAt(id);
    await (await import("./conduct")).conduct(fight, ({ moveOnto }) => moveOnto(fight, fighter, onto));
  },
});
