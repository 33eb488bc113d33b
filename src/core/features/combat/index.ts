import { isActor } from "../../foundry/access";
import { hooks } from "../../foundry/hooks";
import { featureLedgers } from "../../road/changes/ledger";
import type { Feature } from "../../road/feature";
import { worldIsNewer } from "../../road/format";
import { clearPicked } from "../../road/targets";
import { onWriter } from "../../road/writer/lanes";
import { leftovers, offerToClear } from "./copies";
import { followCombatants } from "./follow";
import { combatLedger } from "./ledger";
import { BY_WRITER, combatantsOf, CombatData, combatOf, stateOf, type StoredCombatant } from "./model";
import { giveTurn, reorder, tidy, type Move } from "./moves";
import { COMBAT_LANE, requestMove, requestStep } from "./requests";
import { rulesOf } from "./rules";
import { SystemCombatTracker } from "./tracker";
import { updateCombat } from "./update";

export const combats: Feature = { actions: [leftovers], requests: [requestStep, requestMove], init: registerCombat };

function registerCombat(): void {
  featureLedgers.push(combatLedger);
  Object.assign(CONFIG.Combat.dataModels, { base: CombatData });
  Object.assign(CONFIG.ui, { combat: SystemCombatTracker });

  hooks.on("createCombat", (combat: Combat.Implementation) => follow(combat));
  hooks.on("createCombatant", ({ parent }: StoredCombatant) => follow(parent));
  hooks.on("deleteCombatant", (gone: StoredCombatant) => follow(gone.parent, () => tidy(gone.parent, [gone])));
  hooks.on("updateCombat", onUpdateCombat);
  hooks.on("updateCombatant", onUpdateCombatant);
  // Whoever gets up again may be due a turn.
  hooks.on(
    "deleteActiveEffect",
    ({ parent }: ActiveEffect.Implementation) => isActor(parent) && follow(combatOf(parent)),
  );
  hooks.on("deleteCombat", onEnd);
  Hooks.once("ready", () => {
    if (!worldIsNewer()) for (const combat of game.combats) follow(combat);
  });
  followCombatants();
}

/** Has the writer bring a combat into line after a change that it did not make. */
function follow(combat: Combat.Implementation | null | undefined, decide?: () => Move): void {
  if (!combat || !game.user.isGM) return;
  void onWriter(COMBAT_LANE, game.user.id, async () => {
    if (game.combats.has(combat.id ?? "")) await updateCombat(combat, decide ?? (() => tidy(combat)));
  });
}

function isGm(userId: string): boolean {
  return game.users.get(userId)?.isGM ?? false;
}

/** A GM's module may hand the turn to someone by writing `turn` itself. */
function onUpdateCombat(combat: Combat.Implementation, changed: object, options: object, userId: string): void {
  if (BY_WRITER in options) return;
  const { acting } = stateOf(combat);
  const chosen = "turn" in changed && isGm(userId) && combat.combatants.has(acting) && combat.combatant?.id;
  if (!chosen || chosen === acting) follow(combat);
  else follow(combat, () => giveTurn(combat, chosen));
}

/** An initiative that a GM sets, here or in another tracker, is a new place in the order. */
function onUpdateCombatant(
  { parent }: StoredCombatant,
  changed: { initiative?: unknown },
  _: object,
  userId: string,
): void {
  if (!("initiative" in changed || "defeated" in changed)) return;
  const ranked = combatantsOf(parent).toSorted((a, b) => (b.initiative ?? 0) - (a.initiative ?? 0));
  if (typeof changed.initiative !== "number" || !isGm(userId)) follow(parent);
  else follow(parent, () => reorder(parent, ranked));
}

function onEnd(combat: Combat.Implementation, _: object, userId: string): void {
  clearPicked();
  void onWriter(COMBAT_LANE, userId, async () => {
    await offerToClear(combat);
    if (combat.started) await rulesOf(combat)?.ended(combat);
  });
}
