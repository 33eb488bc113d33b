import { lineUp, movable, turnsTaken } from "../rules/turn-order";
import { isPicked } from "../targets";
import { t } from "../text";
import { fighterAt, fightersOf, stateOf, type Fight, type Fighter } from "./fight";
import { mayStep, requestMove } from "./requests";
import { awaitsInitiative, gameIn, paceOf, rulesOf } from "./rules";

/** The tracker's rows and what stands above them, as this user sees them. Load it on demand. */
export async function trackerView(fight: Fight, pingable: string[]): Promise<object> {
  const views = await rulesOf(fight)?.views();
  const state = stateOf(fight);
  const pace = paceOf(fight);
  const free = new Set(game.user.isGM ? movable(state, pace) : []);
  // Whoever joined with no GM online has no place yet, and shows last.
  const ids = new Set([...lineUp(state, pace), ...fightersOf(fight).map(({ id }) => id)]);
  const fighters = [...ids].flatMap((id) => fighterAt(fight, id) ?? []);
  const rows = fighters
    .filter(({ visible }) => visible)
    .map((fighter) => {
      const { id, name, img, actor, hidden, isDefeated } = fighter;
      const acting = id === state.acting;
      return {
        ...views?.fighterView(fight, fighter),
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
    ...views?.fightView(fight),
    game: gameIn(fight)?.id,
    rows: rows.map((row, index) => ({ ...row, heading: row.heading !== rows[index - 1]?.heading && row.heading })),
  };
}

/** Runs one of the game's buttons, if it is still offered. */
export async function press(fight: Fight, fighter: Fighter | undefined, id?: string): Promise<unknown> {
  const views = await rulesOf(fight)?.views();
  const row = fighter && views?.fighterView(fight, fighter);
  const buttons = row ? [...(row.buttons ?? []), ...(row.choices ?? [])] : views?.fightView(fight).buttons;
  return buttons?.find((button) => button.id === id)?.run();
}

/** Moves a fighter one place up or down among those who can move. */
export async function nudge(fight: Fight, fighter: string, by: number): Promise<void> {
  const free = movable(stateOf(fight), paceOf(fight));
  const onto = free[free.indexOf(fighter) + by];
  if (onto) await requestMove({ fight: fight.id ?? "", fighter, onto });
}

function nextStep(fight: Fight): string {
  if (!fight.started) return "begin";
  if (awaitsInitiative(fight)) return "initiative";
  return stateOf(fight).acting ? "turn" : "round";
}

export function footerView(fight: Fight): object {
  return {
    game: gameIn(fight)?.id,
    started: fight.started,
    next: fight.combatants.size > 0 && mayStep(game.user, fight, "nextTurn") && t(`DT.Fight.Next.${nextStep(fight)}`),
  };
}
