import { knowledgeOf } from "../../foundry/secrets";
import { t } from "../../foundry/text";
import { currentTargets } from "../../road/targets";
import { drawn, targetOf } from "../../road/tokens";
import { lineUp, movable, turnsTaken } from "../../rules/turn-order";
import type { Click } from "../../windows/ask-from";
import { buttonView } from "../../windows/button";
import { combatantAt, combatantsOf, stateOf, type StoredCombatant } from "./model";
import { mayStep, requestMove } from "./requests";
import { awaitsInitiative, gameIn, paceOf, rulesOf } from "./rules";

/** The tracker's rows and what stands above them, as this user sees them. */
export function trackerView(combat: Combat.Implementation, pingable: string[]): object {
  const views = rulesOf(combat)?.views;
  const state = stateOf(combat);
  const pace = paceOf(combat);
  const free = new Set(game.user.isGM ? movable(state, pace) : []);
  // Whoever joined with no GM online has no place yet, and shows last.
  const ids = new Set([...lineUp(state, pace), ...combatantsOf(combat).map(({ id }) => id)]);
  const combatants = [...ids].flatMap((id) => combatantAt(combat, id) ?? []);
  const targets = currentTargets();
  const rows = combatants
    .filter((combatant) => knowledgeOf(combatant, game.user).present)
    .map((combatant) => {
      const { id, actor, token, hidden, isDefeated } = combatant;
      const { name, img } = knowledgeOf(combatant, game.user);
      const target = targetOf(combatant);
      const acting = id === state.acting;
      const own = views?.combatantView(combat, combatant);
      return {
        ...own,
        buttons: own?.buttons?.map(buttonView),
        choices: own?.choices?.map(buttonView),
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
        onMap: drawn(token) !== null,
        canTarget: target !== null,
        targeted: target !== null && targets.includes(target),
      };
    });
  const head = views?.combatView(combat);
  return {
    ...head,
    buttons: head?.buttons?.map(buttonView),
    game: gameIn(combat)?.id,
    rows: rows.map((row, index) => ({ ...row, heading: row.heading !== rows[index - 1]?.heading && row.heading })),
  };
}

/** Runs one of the game's buttons, if it is still offered. */
export function press(
  click: Click,
  combat: Combat.Implementation,
  combatant: StoredCombatant | undefined,
  id?: string,
): unknown {
  const views = rulesOf(combat)?.views;
  const row = combatant && views?.combatantView(combat, combatant);
  const buttons = row ? [...(row.buttons ?? []), ...(row.choices ?? [])] : views?.combatView(combat).buttons;
  return buttons?.find((button) => button.id === id)?.run(click);
}

/** Moves a combatant one place up or down among those who can move. */
export async function nudge(combat: Combat.Implementation, combatant: string, by: number): Promise<void> {
  const free = movable(stateOf(combat), paceOf(combat));
  const onto = free[free.indexOf(combatant) + by];
  if (onto) await requestMove({ fight: combat.id ?? "", fighter: combatant, onto });
}

function nextStep(combat: Combat.Implementation): string {
  if (!combat.started) return "begin";
  if (awaitsInitiative(combat)) return "initiative";
  return stateOf(combat).acting ? "turn" : "round";
}

export function footerView(combat: Combat.Implementation): object {
  return {
    game: gameIn(combat)?.id,
    started: combat.started,
    next:
      combat.combatants.size > 0 && mayStep(game.user, combat, "nextTurn") && t(`DT.Fight.Next.${nextStep(combat)}`),
  };
}
