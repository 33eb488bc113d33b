import { asData, asSources, patch, type Data, type Source } from "../shared/data";
import { applyDelta, COLLECTIONS, isKind, patchDocument, type Kind } from "../shared/kinds";
import type { WorldData, Write, Written } from "../shared/protocol";
import { OWNERSHIP_LEVELS } from "../shared/users";
import { isAllowed } from "./permissions";

interface Place {
  siblings: Source[];
  holder?: Source;
  /** Set below an unlinked token, whose actor is made afresh for each write. */
  synthetic?: { token: Source; actor: Source; before: Source };
}

function find(sources: Source[], kind: string, id: unknown): Source {
  const found = sources.find(({ _id }) => _id === id);
  if (!found) throw new Error(`${kind} "${String(id)}" does not exist!`);
  return found;
}

function locate(world: WorldData, { kind, parentUuid }: Write): Place {
  const place: Omit<Place, "siblings"> = {};
  let parent: Source | undefined;
  const childrenOf = (child: Kind): Source[] => {
    if (!parent) return asSources(Reflect.get(world.documents, child));
    if (child !== "Actor") return asSources((parent[COLLECTIONS[child]] ??= []));
    const base = find(world.documents.Actor, child, parent.actorId);
    place.synthetic = { token: parent, actor: applyDelta(base, parent.delta), before: applyDelta(base, parent.delta) };
    return [place.synthetic.actor];
  };
  const steps = parentUuid?.split(".") ?? [];
  while (steps.length > 0) {
    const [step, id] = steps.splice(0, 2);
    if (!isKind(step)) throw new Error(`Cannot write below ${String(parentUuid)}.`);
    parent = find(childrenOf(step), step, id);
    if (!place.holder || step === "Actor") place.holder = parent;
  }
  const siblings = childrenOf(kind);
  return { ...place, siblings, holder: place.synthetic?.actor ?? place.holder };
}

function recordDelta({ token, actor, before }: NonNullable<Place["synthetic"]>, write: Write): Data {
  const delta = asData(token.delta);
  for (const change of write.kind === "Actor" ? write.data : []) {
    const own = Object.entries(change).filter(([key]) => !["_id", "items", "effects"].includes(key));
    patch(delta, Object.fromEntries(own));
  }
  for (const field of ["items", "effects"]) {
    const overrides = new Map(asSources(delta[field]).map((each) => [each._id, each]));
    const old = new Map(asSources(before[field]).map((each) => [each._id, JSON.stringify(each)]));
    for (const each of asSources(actor[field])) {
      if (old.get(each._id) !== JSON.stringify(each)) overrides.set(each._id, each);
      old.delete(each._id);
    }
    for (const _id of old.keys()) overrides.set(_id, { _id, _tombstone: true });
    delta[field] = [...overrides.values()];
  }
  token.delta = delta;
  return delta;
}

/** One scene at most is active. While none is, the first to be created becomes so, by whatever means it comes. */
function settleActiveScene(scenes: Source[], { action, data }: Write): void {
  const isFirst = action === "create" && !scenes.some(({ active }) => active);
  const chosen = data.find(({ active }) => active === true) ?? (isFirst ? data[0] : undefined);
  if (!chosen) return;
  for (const scene of [...scenes, ...data]) if (scene.active) scene.active = false;
  chosen.active = true;
}

/** Checks a whole write, then applies it. Throws, having changed nothing, if any part is refused. */
export function commit(world: WorldData, user: Source, write: Write, versions: Data): Omit<Written, "serial"> {
  const { action, kind, options } = write;
  const { siblings, holder, synthetic } = locate(world, write);
  const newIds = new Set<string>();

  const pairs = write.data.map((change) => {
    if (action === "create") {
      if (newIds.has(change._id) || siblings.some(({ _id }) => _id === change._id)) {
        throw new Error(`The _id [${change._id}] already exists within the ${kind} collection.`);
      }
      newIds.add(change._id);
    }
    const target = action === "create" ? change : find(siblings, kind, change._id);
    if (!isAllowed({ world, user, write, holder, target, change })) {
      throw new Error(`User ${String(user.name)} lacks permission to ${action} ${kind} [${target._id}]`);
    }
    return { target, change };
  });

  if (kind === "Scene" && !write.pack) settleActiveScene(siblings, write);
  const modified = { modifiedTime: Date.now(), lastModifiedBy: user._id };
  for (const { target, change } of pairs) {
    if (action === "create") {
      change._stats = { ...asData(change._stats), ...versions, ...modified, createdTime: modified.modifiedTime };
      if (change.ownership) patch(asData(change.ownership), { [user._id]: OWNERSHIP_LEVELS.OWNER });
      siblings.push(structuredClone(change));
    } else if (action === "update") {
      change._stats = modified;
      patchDocument(kind, target, change);
    } else siblings.splice(siblings.indexOf(target), 1);
  }
  if (holder && typeof options.combatTurn === "number") holder.turn = options.combatTurn;
  return { ...write, userId: user._id, delta: synthetic && recordDelta(synthetic, write) };
}
