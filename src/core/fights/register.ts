import { SystemCombat } from "../documents/combat";
import { SystemCombatant } from "../documents/combatant";
import { hooks } from "../hooks";
import { skipTo } from "../rules/turn-order";
import { clearPicked } from "../targets";
import { onWriter } from "../writer/lanes";
import { currentState, goForward, isConducted, lane, save, tidy } from "./conduct";
import { offerToClear } from "./copies";
import { FightData, stateOf, type Fight, type Fighter } from "./fight";
import { fightRules, paceOf, rulesOf, type FightRules } from "./rules";
import { FightTracker, followFighters } from "./tracker";

/** Call in `init`. */
export function registerFights(rules: FightRules[]): void {
  fightRules.push(...rules);
  Object.assign(CONFIG.Combat, { documentClass: SystemCombat });
  Object.assign(CONFIG.Combatant, { documentClass: SystemCombatant });
  Object.assign(CONFIG.Combat.dataModels, { base: FightData });
  Object.assign(CONFIG.ui, { combat: FightTracker });

  hooks.on("createCombat", (fight: Fight) => follow(fight));
  hooks.on("createCombatant", ({ parent }: Fighter) => follow(parent));
  hooks.on("deleteCombatant", (gone: Fighter) => follow(gone.parent, (fight) => tidy(fight, { leaving: [gone] })));
  hooks.on("updateCombat", onUpdateFight);
  hooks.on("updateCombatant", onUpdateFighter);
  hooks.on("deleteCombat", onEnd);
  followFighters();
  for (const each of rules) each.init?.();
}

/** Has the writer bring a fight into line after a change that it did not make. */
function follow(fight: Fight | null, job: (fight: Fight) => Promise<void> = tidy): void {
  if (fight && game.user.isGM) void onWriter(lane, "", () => game.combats.has(fight.id ?? "") && job(fight));
}

function isGm(userId: string): boolean {
  return game.users.get(userId)?.isGM ?? false;
}

/** A GM's module may hand the turn to someone by writing `turn` itself. */
function onUpdateFight(fight: Fight, changed: object, options: object, userId: string): void {
  if (isConducted(options)) return;
  const { acting } = stateOf(fight);
  const chosen = "turn" in changed && isGm(userId) && fight.combatants.has(acting) && fight.combatant?.id;
  if (!chosen || chosen === acting) follow(fight);
  else follow(fight, () => goForward(fight, skipTo(currentState(fight), paceOf(fight), chosen)));
}

/** An initiative that a GM sets, here or in another tracker, is a new place in the order. */
function onUpdateFighter({ parent }: Fighter, changed: { initiative?: unknown }, _: object, userId: string): void {
  if (!parent || !("initiative" in changed)) return;
  const placed = typeof changed.initiative === "number" && isGm(userId);
  const rank = new Map(placed ? parent.turns.map(({ id }, index) => [id, index]) : []);
  follow(parent, (fight) => {
    const state = currentState(fight);
    return save(fight, { ...state, order: state.order.toSorted((a, b) => (rank.get(a) ?? 0) - (rank.get(b) ?? 0)) });
  });
}

function onEnd(fight: Fight, _: object, userId: string): void {
  clearPicked();
  void onWriter(lane, userId, async () => {
    await offerToClear(fight);
    if (fight.started) await rulesOf(fight)?.ended(fight);
  });
}
