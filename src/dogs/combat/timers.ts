import { actorsIn, combatantIn, combatOf, stateOf } from "../../core/features/combat/model";
import { isA } from "../../core/foundry/checks";
import { SYSTEM_ID } from "../../core/foundry/system";
import { turnNumber, turnsTaken } from "../../core/rules/turn-order";
import { endEffect } from "../actions/step-effect";
import { DogData } from "../models/dog";
import { termsOf } from "../models/effect-terms";
import { turnsLeft } from "../rules/turn-order";

/** An effect that an undo brings back keeps the beginning that it had. */
export function noteBeginning(effect: ActiveEffect.Implementation, actor: Actor.Implementation): void {
  const combat = combatOf(actor);
  if (!combat || termsOf(effect).began) return;
  const state = stateOf(combat);
  if (combatantIn(combat, actor)?.id !== state.acting) return;
  const began = { fight: combat.id, turn: turnNumber(combat.round, turnsTaken(state, state.acting) + 1) };
  effect.updateSource({ flags: { [SYSTEM_ID]: { began } } });
}

/** An effect with closing damage ends by a card, so that the use which began it cannot be undone alone. */
async function runOut(actor: Actor.Implementation, ids: string[]): Promise<void> {
  const closing = actor.effects.filter(
    (effect) => ids.includes(effect.id ?? "") && Boolean(termsOf(effect).closingDamage),
  );
  const plain = ids.filter((id) => !closing.some((effect) => effect.id === id));
  if (plain.length) await actor.deleteEmbeddedDocuments("ActiveEffect", plain);
  for (const effect of closing) await endEffect(effect);
}

export async function countDown(
  combat: Combat.Implementation,
  actor: Actor.Implementation,
  ended: number[],
): Promise<void> {
  const counts = actor.effects.contents.flatMap((effect) => {
    const { turns, began } = termsOf(effect);
    if (typeof turns !== "number" || effect.disabled) return [];

    const left = turnsLeft(turns, ended, began?.fight === combat.id ? began.turn : null);
    return left && left === turns ? [] : { _id: effect.id ?? "", left };
  });
  const running = counts
    .filter(({ left }) => left)
    .map(({ _id, left }) => ({ _id, [`flags.${SYSTEM_ID}.turns`]: left }));
  const over = counts.filter(({ left }) => !left).map(({ _id }) => _id);
  if (running.length) await actor.updateEmbeddedDocuments("ActiveEffect", running);
  await runOut(actor, over);
}

/** Our ruling: Berserk and its like end with the combat. Other counts carry on. */
export async function endFrenzies(combat: Combat.Implementation): Promise<void> {
  const isFighting = (actor: Actor.Implementation): boolean => Boolean(combatOf(actor)?.started);
  // The fight in play also ends it for a dog who left the tracker. An old one spares whoever is fighting now.
  const actors = combat.active
    ? [...actorsIn(combat), ...game.actors.filter((actor) => isA(actor, DogData) && !isFighting(actor))]
    : actorsIn(combat).filter((actor) => !isFighting(actor));
  for (const actor of new Set(actors)) {
    const ids = actor.effects.filter((effect) => Boolean(termsOf(effect).closingDamage)).flatMap(({ id }) => id ?? []);
    await runOut(actor, ids);
  }
}
