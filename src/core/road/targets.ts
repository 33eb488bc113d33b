import { actorAt } from "../foundry/access";
import { announce, hooks } from "../foundry/hooks";
import { knowledgeOf } from "../foundry/secrets";
import { drawn, targetOf, tokensOf } from "./tokens";

/** A user has one set of targets. The map holds those that have a token in view, and the tracker shows them all. */

/** Those picked in the tracker, by actor uuid and in order. Like Foundry's own, they last until the page is reloaded. */
const picked = new Set<string>();

function rowsOf(actor: Actor.Implementation): Combatant.Implementation[] {
  return game.combats.contents.flatMap(({ combatants }) => combatants.filter((each) => each.actor === actor));
}

function hasRowInView(actor: Actor.Implementation): boolean {
  return rowsOf(actor).some((row) => knowledgeOf(row, game.user).present && targetOf(row));
}

/** The user's targets, with the first chosen first. Never someone who has been hidden from them since. */
export function currentTargets(): Actor.Implementation[] {
  const onMap = [...game.user.targets].flatMap(({ actor, document }) =>
    actor && [document, actor].every((each) => knowledgeOf(each, game.user).present) ? actor : [],
  );
  const picks = [...picked].flatMap((uuid) => actorAt(uuid) ?? []);
  return [...new Set([...picks.filter((actor) => onMap.includes(actor) || hasRowInView(actor)), ...onMap])];
}

/** Picking a target lets go of the others, unless `keepOthers`. */
export function togglePicked(actor: Actor.Implementation, keepOthers = false): void {
  const targets = currentTargets();
  const others = keepOthers ? targets.filter((each) => each !== actor) : [];
  aimAt(targets.includes(actor) ? others : [...others, actor]);
}

/** Fires `dogs-and-toads.targetsPicked`. */
function aimAt(actors: Actor.Implementation[]): void {
  picked.clear();
  for (const { uuid } of actors) picked.add(uuid);
  try {
    showOnMap(actors);
  } catch (error) {
    // The picks stand, whatever is wrong with the map.
    console.warn(error);
  }
  announce("targetsPicked");
}

function showOnMap(actors: Actor.Implementation[]): void {
  for (const token of [...game.user.targets]) {
    if (!token.actor || !actors.includes(token.actor)) token.setTarget(false, { releaseOthers: false });
  }
  for (const actor of actors) {
    if ([...game.user.targets].some((token) => token.actor === actor)) continue;
    const tokens = [...rowsOf(actor).map(({ token }) => token), ...tokensOf(actor, game.scenes.viewed)];
    const own = tokens.map(drawn).find((token) => token?.actor === actor);
    own?.setTarget(true, { releaseOthers: false });
  }
}

/** Lets go of whoever's row has gone, or has been hidden from this user. */
function release(rows: Iterable<Combatant.Implementation>): void {
  const gone = [...rows].flatMap(({ actor }) => (actor && picked.has(actor.uuid) && !hasRowInView(actor) ? actor : []));
  if (gone.length) aimAt(currentTargets().filter((actor) => !gone.includes(actor)));
}

function onTargetToken(user: User.Implementation, { actor }: foundry.canvas.placeables.Token, targeted: boolean): void {
  if (!user.isSelf || !actor) return;
  if (!targeted) picked.delete(actor.uuid);
  // A token targeted on the map replaces those that the map cannot show.
  else if (!picked.has(actor.uuid)) picked.clear();
  announce("targetsPicked");
}

/** Brings the map into line, after a token has come into view or left it. */
function aimAgain(): void {
  if (picked.size || game.user.targets.size) showOnMap(currentTargets());
}

export function followTargets(): void {
  hooks.on("targetToken", onTargetToken);
  hooks.on("deleteCombatant", (row: Combatant.Implementation) => release([row]));
  hooks.on("deleteCombat", ({ combatants }: Combat.Implementation) => release(combatants));
  hooks.on("updateCombatant", (row: Combatant.Implementation) => {
    release([row]);
    aimAgain();
  });
  hooks.on("updateToken", (_: unknown, changed: object) => "hidden" in changed && aimAgain());
  hooks.on("canvasReady", aimAgain);
}
