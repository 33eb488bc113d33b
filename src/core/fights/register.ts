import { isActor } from "../documents/access";
import { SystemCombat } from "../documents/combat";
import { SystemCombatant } from "../documents/combatant";
import { worldIsNewer } from "../format";
import { hooks } from "../hooks";
import { clearPicked } from "../targets";
import { onWriter } from "../writer/lanes";
import type { Moves } from "./conduct";
import { offerToClear } from "./copies";
import { CONDUCTED, FightData, fightersOf, fightOf, stateOf, type Fight, type Fighter } from "./fight";
import { followFighters } from "./follow";
import type { Move } from "./moves";
import { FIGHT_LANE } from "./requests";
import { rulesOf } from "./rules";
import { FightTracker } from "./tracker";

/** Call in `init`. */
export function registerFights(): void {
  Object.assign(CONFIG.Combat, { documentClass: SystemCombat });
  Object.assign(CONFIG.Combatant, { documentClass: SystemCombatant });
  Object.assign(CONFIG.Combat.dataModels, { base: FightData });
  Object.assign(CONFIG.ui, { combat: FightTracker });

  hooks.on("createCombat", (fight: Fight) => follow(fight));
  hooks.on("createCombatant", ({ parent }: Fighter) => follow(parent));
  hooks.on("deleteCombatant", (gone: Fighter) => follow(gone.parent, ({ tidy }) => tidy(gone.parent, [gone])));
  hooks.on("updateCombat", onUpdateFight);
  hooks.on("updateCombatant", onUpdateFighter);
  // Whoever gets up again may be due a turn.
  hooks.on(
    "deleteActiveEffect",
    ({ parent }: ActiveEffect.Implementation) => isActor(parent) && follow(fightOf(parent)),
  );
  hooks.on("deleteCombat", onEnd);
  Hooks.once("ready", () => {
    if (!worldIsNewer()) for (const fight of game.combats) follow(fight);
  });
  followFighters();
}

/** Has the writer bring a fight into line after a change that it did not make. */
function follow(fight: Fight | null | undefined, decide?: (moves: Moves) => Move): void {
  if (!fight || !game.user.isGM) return;
  void onWriter(FIGHT_LANE, game.user.id, async () => {
    const { conduct } = await import("./conduct");
    if (game.combats.has(fight.id ?? "")) await conduct(fight, decide ?? (({ tidy }) => tidy(fight)));
  });
}

function isGm(userId: string): boolean {
  return game.users.get(userId)?.isGM ?? false;
}

/** A GM's module may hand the turn to someone by writing `turn` itself. */
function onUpdateFight(fight: Fight, changed: object, options: object, userId: string): void {
  if (CONDUCTED in options) return;
  const { acting } = stateOf(fight);
  const chosen = "turn" in changed && isGm(userId) && fight.combatants.has(acting) && fight.combatant?.id;
  if (!chosen || chosen === acting) follow(fight);
  else follow(fight, ({ giveTurn }) => giveTurn(fight, chosen));
}

/** An initiative that a GM sets, here or in another tracker, is a new place in the order. */
function onUpdateFighter({ parent }: Fighter, changed: { initiative?: unknown }, _: object, userId: string): void {
  if (!("initiative" in changed || "defeated" in changed)) return;
  const ranked = fightersOf(parent).toSorted((a, b) => (b.initiative ?? 0) - (a.initiative ?? 0));
  if (typeof changed.initiative !== "number" || !isGm(userId)) follow(parent);
  else follow(parent, ({ reorder }) => reorder(parent, ranked));
}

function onEnd(fight: Fight, _: object, userId: string): void {
  clearPicked();
  void onWriter(FIGHT_LANE, userId, async () => {
    await offerToClear(fight);
    if (fight.started) await rulesOf(fight)?.ended(fight);
  });
}
