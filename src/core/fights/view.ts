import { lineUp, movable, turnsTaken } from "../rules/turn-order";
import { isPicked } from "../targets";
import { t } from "../text";
import { stateOf, type Fight } from "./fight";
import { mayStep } from "./requests";
import { awaitsInitiative, paceOf, rulesOf } from "./rules";

/** The tracker's rows and what stands above them, as this user sees them. */
export function trackerView(fight: Fight, pingable: string[]): object {
  const rules = rulesOf(fight);
  const state = stateOf(fight);
  const pace = paceOf(fight);
  const free = new Set(game.user.isGM ? movable(state, pace) : []);
  const fighters = lineUp(state, pace).flatMap((id) => fight.combatants.get(id) ?? []);
  const rows = fighters
    .filter(({ visible }) => visible)
    .map((fighter) => {
      const { id, name, img, actor, hidden, isDefeated } = fighter;
      const acting = id === state.acting;
      return {
        ...rules?.fighterView(fight, fighter),
        id,
        name,
        img,
        hidden,
        isDefeated,
        acting,
        done: !acting && turnsTaken(state, id) > 0,
        out: pace.isPassedOver(id),
        movable: free.has(id),
        canOpen: actor?.testUserPermission(game.user, "LIMITED"),
        canPing: pingable.includes(id),
        canTarget: Boolean(actor),
        targeted: Boolean(actor && isPicked(actor)),
      };
    });
  return {
    ...rules?.fightView(fight),
    game: rules?.game,
    rows: rows.map((row, index) => ({ ...row, heading: row.heading !== rows[index - 1]?.heading && row.heading })),
  };
}

function nextStep(fight: Fight): string {
  if (!fight.started) return "begin";
  if (awaitsInitiative(fight)) return "initiative";
  return stateOf(fight).acting ? "turn" : "round";
}

export function footerView(fight: Fight): object {
  return {
    game: rulesOf(fight)?.game,
    started: fight.started,
    next: fight.combatants.size > 0 && mayStep(game.user, fight, "nextTurn") && t(`DT.Fight.Next.${nextStep(fight)}`),
  };
}
