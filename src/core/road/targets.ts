import { actorAt } from "../foundry/access";
import { announce } from "../foundry/hooks";

/** Targets picked without a token, by actor uuid. Like Foundry's own, they last until the page is reloaded. */
const picked = new Set<string>();

/** The user's targeted tokens or, with none, whomever they picked in the tracker. */
export function currentTargets(): Actor.Implementation[] {
  const onMap = [...game.user.targets].flatMap(({ actor }) => actor ?? []);
  return onMap.length ? onMap : [...picked].flatMap((uuid) => actorAt(uuid) ?? []);
}

export function isPicked({ uuid }: Actor.Implementation): boolean {
  return picked.has(uuid);
}

/** Picking a target lets go of the others, unless `keepOthers`. Fires `dogs-and-toads.targetsPicked`. */
export function togglePicked({ uuid }: Actor.Implementation, keepOthers = false): void {
  const was = picked.delete(uuid);
  if (!keepOthers) picked.clear();
  if (!was) picked.add(uuid);
  announce("targetsPicked");
}

export function clearPicked(): void {
  picked.clear();
  announce("targetsPicked");
}
