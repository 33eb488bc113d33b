import { actorAt } from "../foundry/access";
import { actorType, games, type Status } from "../foundry/games";
import { shownOnToken } from "../foundry/generation";
import { idOf } from "../foundry/ids";
import { icon } from "../foundry/system";
import { t } from "../foundry/text";
import { isBaseActor, tokensEverywhere } from "./tokens";
import { CARD_LANE, onWriter } from "./writer/lanes";

const SHARED: Status[] = [
  { id: "dead", name: "DT.Status.dead", img: icon("death-skull") },
  { id: "unconscious", name: "DT.Status.unconscious", img: icon("knocked-out-stars") },
];

function statuses(): Status[] {
  return [...SHARED, ...games.flatMap((each) => each.statuses)];
}

/** Of Foundry's own statuses, only those stay that change what is seen on the map. */
export function registerStatuses(): void {
  const { BLIND, INVISIBLE } = CONFIG.specialStatusEffects;
  const kept = CONFIG.statusEffects.filter(({ id }) => id === BLIND || id === INVISIBLE);
  CONFIG.statusEffects.length = 0;
  for (const status of [...statuses(), ...kept]) CONFIG.statusEffects.push({ ...status });
}

/** An effect that follows from wounds or HP has an id of its own, so one that the GM set by hand is left alone. */
export function isDerived({ id, statuses }: ActiveEffect.Implementation): boolean {
  return [...statuses].some((each) => id === idOf("condition", each));
}

function mismatch(actor: Actor.Implementation): { missing: Status[]; stale: string[] } {
  // A base actor's effects would show on all its tokens, however each of them fares.
  const due = isBaseActor(actor) ? [] : (actorType(actor)?.conditions(actor) ?? []);
  const shown = actor.effects.filter(isDerived);
  return {
    missing: statuses().filter(
      ({ id }) => due.includes(id) && !actor.statuses.has(id) && !actor.effects.has(idOf("condition", id)),
    ),
    stale: shown.filter((effect) => !due.some((id) => effect.statuses.has(id))).flatMap(({ id }) => id ?? []),
  };
}

/** Call on every client once an actor has been written: one of them puts its statuses right, and its tokens'. */
export function followConditions(actor: Actor.Implementation, causedBy: string): void {
  if (actor.pack || !actor.isOwner) return;
  const actors = new Set([actor, ...tokensEverywhere(actor).flatMap((token) => token.actor ?? [])]);
  if (![...actors].map(mismatch).some(({ missing, stale }) => missing.length || stale.length)) return;
  void onWriter(CARD_LANE, causedBy, async () => {
    for (const each of actors) await showConditions(each);
  });
}

/** Defeat follows from wounds or HP, however they changed, so undoing those in any order undoes it too. */
async function showConditions(actor: Actor.Implementation): Promise<void> {
  const { missing, stale } = mismatch(actor);
  const effects = missing.map(({ id, name, img }) => ({
    _id: idOf("condition", id),
    name: t(name),
    img,
    statuses: [id],
    flags: { core: { overlay: true } },
    ...shownOnToken(),
  }));
  if (stale.length) await actor.deleteEmbeddedDocuments("ActiveEffect", stale);
  if (effects.length) await actor.createEmbeddedDocuments("ActiveEffect", effects, { keepId: true });
}

/** Does so for those of these holders that are actors which this user can write. */
export async function showConditionsOf(holders: string[]): Promise<void> {
  const actors = [...new Set(holders)].flatMap((uuid) => actorAt(uuid) ?? []);
  await Promise.all(actors.filter(({ isOwner }) => isOwner).map(showConditions));
}
